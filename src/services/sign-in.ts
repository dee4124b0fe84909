import { FailedCall, failureOf } from '#domain/platform/failure.ts';
import { id } from '#domain/platform/values.ts';
import { setCredentials } from './api-client.ts';
import { forgetVisit, rememberedOrganisation, rememberOrganisation } from './browser-session.ts';
import { Identity } from './identity.ts';
import { hasBeenHere, measureIdleness, recordSignIn, recordSignOut } from './presence.ts';
import { queryClient } from './query-client.ts';
import {
  askedOrganisation,
  forgetReloads,
  isAtSignedOutPage,
  noteDeparture,
  signInLanding,
} from './session-addresses.ts';
import { deploymentQuery, meQuery, organisationQuery } from './session.ts';

const MINUTE_MS = 60_000;

type Loss = 'tokenRefused' | 'interactionRequired';
type Restored = ReturnType<typeof measureIdleness> & {
  signedIn: boolean;
  limits: { warnAfterMs: number; signOutAfterMs: number };
};

let created: Promise<Identity> | undefined;
let orgId = '';
let reportLoss: ((loss: Loss) => void) | undefined;

export async function currentIdentity(): Promise<Identity> {
  const { authentication } = await queryClient.ensureQueryData(deploymentQuery);
  return (created ??= Identity.create(authentication));
}

async function token({ refresh }: { refresh: boolean }): Promise<string> {
  return (await currentIdentity()).token(refresh).catch((error: unknown) => {
    if (failureOf(error).status === 401) reportLoss?.(refresh ? 'tokenRefused' : 'interactionRequired');
    throw error;
  });
}

export function watchCredentials(onLoss: (loss: Loss) => void): () => void {
  reportLoss = onLoss;
  return () => (reportLoss = undefined);
}

export async function restoreSession(): Promise<Restored> {
  const { domain } = await queryClient.ensureQueryData(deploymentQuery);
  if (location.origin !== domain.publicUrl) {
    // The provider returns to one address only, and tabs share their activity only within one origin.
    location.replace(domain.publicUrl + location.pathname + location.search + location.hash);
    return new Promise(() => {});
  }
  const identity = await currentIdentity();
  if (await identity.finishRedirect()) recordSignIn();
  else if (!identity.isSignedIn && hasBeenHere() && !isAtSignedOutPage()) await identity.joinSession();
  const warnAfterMs = domain.idleMinutes * MINUTE_MS;
  const limits = { warnAfterMs, signOutAfterMs: warnAfterMs + domain.idleWarningMinutes * MINUTE_MS };
  return { signedIn: identity.isSignedIn, limits, ...measureIdleness() };
}

export async function redirectToSignIn(language: string): Promise<void> {
  const { domain } = await queryClient.ensureQueryData(deploymentQuery);
  const identity = await currentIdentity();
  // A provider's session that outlived ours must not let the next person in without a password.
  const askPassword = measureIdleness().idleMs >= domain.idleMinutes * MINUTE_MS;
  await identity.forget();
  await identity.redirectToSignIn({ landing: signInLanding(), language, askPassword });
}

async function openOrganisation(wanted: string | undefined): Promise<void> {
  if (wanted && !id.safeParse(wanted).success) throw new FailedCall({ status: 403, code: 'NotInOrganisation' });
  orgId = wanted ?? '';
  ({ orgId } = await queryClient.fetchQuery(meQuery));
}

export async function loadAccount(): Promise<void> {
  setCredentials({ orgId: () => orgId, token, onRejected: () => reportLoss?.('tokenRefused') });
  const asked = askedOrganisation();
  const remembered = rememberedOrganisation();
  await openOrganisation(asked ?? remembered).catch((error: unknown) => {
    // What is remembered may be another person's organisation.
    if (asked || !remembered || failureOf(error).status !== 403) throw error;
    return openOrganisation(undefined);
  });
  await queryClient.fetchQuery(organisationQuery);
  rememberOrganisation(orgId);
  forgetReloads();
}

/** The tab that signs out tells the provider; the others only forget what they hold. */
export async function endSession(reason: string): Promise<void> {
  const identity = await currentIdentity();
  noteDeparture(reason);
  if (reason !== 'elsewhere') recordSignOut();
  forgetVisit();
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== deploymentQuery.queryKey[0] });
  await (reason === 'elsewhere' ? identity.forget() : identity.redirectToSignOut());
}
