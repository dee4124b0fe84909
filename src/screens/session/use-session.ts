import { useSelector } from '@xstate/react';
import i18next from 'i18next';
import { navigate } from 'wouter/use-browser-location';
import { createActor, fromCallback, fromPromise, type EventObject, type SnapshotFrom } from 'xstate';
import { BASE_PATH, withRedirect } from '#domain/session/own-page.ts';
import { inspect } from '#machines/inspection/tap.ts';
import { sessionMachine, type SessionEvent } from '#machines/workflows/session/session.ts';
import { forgetVisit } from '#services/browser-session.ts';
import { lastSignOut, measureIdleness, recordActivity, watchPresence } from '#services/presence.ts';
import { queryClient } from '#services/query-client.ts';
import {
  isAtLogout,
  redirectPage,
  reloadAfterFailure,
  reloadsSoFar,
  takeDeparture,
} from '#services/session-addresses.ts';
import { deploymentQuery } from '#services/session.ts';
import { endSession, loadAccount, redirectToSignIn, restoreSession, watchCredentials } from '#services/sign-in.ts';

const watchSession = fromCallback<EventObject>(({ sendBack }) => {
  const send: (event: SessionEvent) => void = sendBack;
  const signOutAtStart = lastSignOut();
  const isSignedOut = (): boolean => lastSignOut() !== signOutAtStart;
  const stopPresence = watchPresence(
    () => send(isSignedOut() ? { type: 'signedOutElsewhere' } : { type: 'idlenessMeasured', ...measureIdleness() }),
    () => send({ type: 'activity' }),
  );
  const stopCredentials = watchCredentials((type) => send({ type }));
  return () => {
    stopPresence();
    stopCredentials();
  };
});

function openSignedOutPage(): void {
  forgetVisit();
  const { reason, page = redirectPage() } = takeDeparture() ?? {};
  const elsewhere = queryClient.getQueryData(deploymentQuery.queryKey)?.domain.postLogoutUrl;
  if (elsewhere && reason === 'asked') location.replace(elsewhere);
  else navigate(BASE_PATH + withRedirect('/logout/success', page), { replace: true, state: { reason } });
}

function openLoginPage(): void {
  forgetVisit();
  navigate(BASE_PATH + withRedirect('/login', redirectPage()));
}

const session = createActor(
  sessionMachine.provide({
    actors: {
      restoreSession: fromPromise(restoreSession),
      redirectToSignIn: fromPromise(() => redirectToSignIn(i18next.language)),
      loadAccount: fromPromise(loadAccount),
      endSession: fromPromise(({ input }) => endSession(input)),
      watchSession,
    },
    actions: {
      recordActivity,
      openSignedOutPage,
      openLoginPage,
      reloadPage: reloadAfterFailure,
      // Forms listen for this, and drop their warning about leaving.
      announceLeaving: () => void dispatchEvent(new Event('trialhead:signing-out')),
    },
  }),
  { inspect, input: { leaving: isAtLogout(), reloads: reloadsSoFar() } },
);

/** One session for the life of the page, whatever React mounts and unmounts. */
export const startSession = (): void => void session.start();

export const sendToSession = (event: SessionEvent): void => session.send(event);

export function useSession<Value>(select: (state: SnapshotFrom<typeof sessionMachine>) => Value): Value {
  return useSelector(session, select);
}
