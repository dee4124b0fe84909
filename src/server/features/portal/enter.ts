import { MAX_WRONG_BIRTH_DATES, MINUTES_BETWEEN_RENEWALS, SESSION_HOURS } from '#domain/digital/limits.ts';
import { hashToken, newToken } from '#server/platform/access/tokens.ts';
import { asParticipant, type ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { announcePerson } from '../boards/announce.ts';
import { readInvite, saveInvite, stepInvite, type Invite } from '../digital/store.ts';
import { messageParticipant } from '../messages/send.ts';
import { notify } from '../notifications/raise.ts';

interface Session {
  token: string;
  expiresAt: string;
}

function withLink<Result>(
  platform: Platform,
  token: string,
  operation: string,
  work: (scope: ParticipantScope, invite: Invite) => Promise<Result>,
): Promise<Result> {
  return asParticipant(platform, { table: 'participant_links', token, operation, toChange: true }, async (scope) => {
    if (!scope) throw new Problem(404, 'PortalLinkUnknown');
    const invite = found(await readInvite(scope.sql, scope.holder.cardId));
    if (invite.wrongBirthDates >= MAX_WRONG_BIRTH_DATES) throw new Problem(403, 'PortalLocked');
    return work(scope, invite);
  });
}

async function countWrongDate(scope: ParticipantScope, invite: Invite): Promise<Problem> {
  await saveInvite(scope.sql, invite.id, { wrongBirthDates: invite.wrongBirthDates + 1 });
  const left = MAX_WRONG_BIRTH_DATES - invite.wrongBirthDates - 1;
  if (left > 0) return new Problem(403, 'PortalBirthDateWrong', { left });
  await announcePerson(scope, invite.participantId);
  return new Problem(403, 'PortalLocked');
}

async function openSession(scope: ParticipantScope, invite: Invite): Promise<Session> {
  const { sql, holder } = scope;
  if (invite.wrongBirthDates > 0) await saveInvite(sql, invite.id, { wrongBirthDates: 0 });
  if (invite.state === 'inviteSent') {
    await stepInvite(sql, holder.cardId, 'register', { registeredAt: new Date() });
    await notify(scope, 'COMPLETED_MOBILE_APP_REGISTRATION', 'eitherBoard', holder, { cardId: holder.cardId });
    await announcePerson(scope, holder.participantId);
  }
  const [token, expiresAt] = [newToken(), new Date(Date.now() + SESSION_HOURS * 3_600_000)];
  await sql
    .insertInto('participantSessions')
    .values({ tokenHash: hashToken(token), inviteId: invite.id, expiresAt })
    .execute();
  scope.audit({ action: 'view', recordType: 'participant_sessions' });
  return { token, expiresAt: expiresAt.toISOString() };
}

export async function enter(platform: Platform, { link, dob }: { link: string; dob: string }): Promise<Session> {
  // A wrong date is answered after the commit, so that it is counted.
  const outcome = await withLink(platform, link, 'enterPortal', async (scope, invite) => {
    if (scope.holder.isExpired) throw new Problem(410, 'PortalLinkExpired');
    const person = await scope.sql
      .selectFrom('participants')
      .select('dob')
      .where('id', '=', scope.holder.participantId)
      .executeTakeFirst();
    return person?.dob === dob ? openSession(scope, invite) : countWrongDate(scope, invite);
  });
  if (outcome instanceof Problem) throw outcome;
  return outcome;
}

export function renewLink(platform: Platform, link: string): Promise<null> {
  return withLink(platform, link, 'renewPortalLink', async (scope, { id, renewedAt }) => {
    if (renewedAt && Date.now() - Date.parse(renewedAt) < MINUTES_BETWEEN_RENEWALS * 60_000)
      throw new Problem(429, 'PortalLinkJustSent', { minutes: MINUTES_BETWEEN_RENEWALS });
    await saveInvite(scope.sql, id, { renewedAt: new Date() });
    await messageParticipant(scope, { inviteId: id, kind: 'newLink' });
    return null;
  });
}
