const SESSION_ID = 'trialhead.sessionId';
const ORG_ID = 'trialhead.orgId';
const RECENT_PREFIX = 'trialhead.recent';

/** Ties together the log lines and audit records of one browser's visit. */
export function browserSessionId(): string {
  const sessionId = localStorage.getItem(SESSION_ID) ?? crypto.randomUUID();
  localStorage.setItem(SESSION_ID, sessionId);
  return sessionId;
}

/** A tab keeps its own organisation. A new tab starts in the one last opened. */
export const rememberedOrganisation = (): string | undefined =>
  sessionStorage.getItem(ORG_ID) ?? localStorage.getItem(ORG_ID) ?? undefined;

export function rememberOrganisation(orgId: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(ORG_ID, orgId);
}

/** Leaves nothing of this person's visit for the next one at the computer. */
export function forgetVisit(): void {
  const recent = Object.keys(localStorage).filter((key) => key.startsWith(RECENT_PREFIX));
  for (const key of [SESSION_ID, ...recent]) localStorage.removeItem(key);
}
