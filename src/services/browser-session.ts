const SESSION_ID = 'trialhead.sessionId';

/** Ties together the log lines and audit records of one browser's visit. */
export function browserSessionId(): string {
  const sessionId = localStorage.getItem(SESSION_ID) ?? crypto.randomUUID();
  localStorage.setItem(SESSION_ID, sessionId);
  return sessionId;
}
