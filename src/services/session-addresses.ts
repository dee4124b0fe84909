import { BASE_PATH, ownPage, withRedirect } from '#domain/session/own-page.ts';

const DEPARTURE = 'trialhead.departure';
const RELOADS = 'trialhead.reloads';

/** Kept in storage across the provider's sign-out, which returns only to an exactly registered address. */
interface Departure {
  reason: string;
  page?: string;
}

const parameter = (name: string, address = location.href): string | undefined =>
  new URL(address, location.origin).searchParams.get(name) || undefined;

const isAt = (pattern: RegExp): boolean => pattern.test(location.pathname.slice(BASE_PATH.length));

export const isAtLogout = (): boolean => isAt(/^\/logout(\/success)?\/?$/);
export const isAtSignedOutPage = (): boolean => isAt(/^\/logout\/success\/?$/);

export const redirectPage = (): string | undefined => ownPage(parameter('redirectUrl'), location.origin);

/** Where the person is, or was on their way to. */
const wantedPage = (): string | undefined => redirectPage() ?? ownPage(location.href, location.origin);

export const askedOrganisation = (): string | undefined => parameter('orgId') ?? parameter('orgId', wantedPage());

export function signInLanding(): string {
  const landing = new URL(BASE_PATH + withRedirect('/login/success', wantedPage()), location.origin);
  const orgId = askedOrganisation();
  if (orgId) landing.searchParams.set('orgId', orgId);
  return landing.href;
}

export function noteDeparture(reason: string): void {
  const departure: Departure = { reason, page: reason === 'asked' ? redirectPage() : wantedPage() };
  sessionStorage.setItem(DEPARTURE, JSON.stringify(departure));
}

export function takeDeparture(): Departure | undefined {
  const stored = sessionStorage.getItem(DEPARTURE);
  sessionStorage.removeItem(DEPARTURE);
  return stored ? (JSON.parse(stored) as Departure) : undefined;
}

export const reloadsSoFar = (): number => Number(sessionStorage.getItem(RELOADS));
export const forgetReloads = (): void => sessionStorage.removeItem(RELOADS);

export function reloadAfterFailure(): void {
  sessionStorage.setItem(RELOADS, String(reloadsSoFar() + 1));
  location.reload();
}
