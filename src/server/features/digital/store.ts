import { sql as raw, type Selectable, type Updateable } from 'kysely';
import type { ConsentStatus } from '#domain/consent/consent.ts';
import { dctRefusalOf, type DctEvent } from '#domain/digital/invite.ts';
import { dctStatusLifecycle } from '#machines/lifecycles/dct-status.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';

export type Invite = Selectable<Tables['dctInvites']>;
type InviteChanges = Updateable<Tables['dctInvites']>;

export async function requireDigital(sql: Sql, studyId: string): Promise<void> {
  const study = await sql
    .selectFrom('studies')
    .select('dctStudyEnabled')
    .where('id', '=', studyId)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  if (!found(study).dctStudyEnabled) throw new Problem(409, 'StudyNotDigital');
}

export const readInvite = (sql: Sql, cardId: string): Promise<Invite | undefined> =>
  sql.selectFrom('dctInvites').selectAll().where('cardId', '=', cardId).executeTakeFirst();

export async function readConsentStatus(sql: Sql, cardId: string): Promise<ConsentStatus> {
  const { rows } = await raw<{ status: ConsentStatus | null }>`select consent_status(${cardId}) as status`.execute(sql);
  return rows[0]?.status ?? 'none';
}

export async function saveInvite(sql: Sql, inviteId: string, changes: InviteChanges): Promise<void> {
  await sql
    .updateTable('dctInvites')
    .set({ ...changes, version: raw`version + 1` })
    .where('id', '=', inviteId)
    .execute();
}

/** The card must be locked. */
export async function stepInvite(
  sql: Sql,
  cardId: string,
  event: DctEvent,
  changes: InviteChanges = {},
): Promise<void> {
  const invite = await readInvite(sql, cardId);
  if (!invite) throw new Problem(409, 'NotRegistered');
  const state = await advance(sql, dctStatusLifecycle, {
    recordId: invite.id,
    studyId: invite.studyId,
    siteId: invite.siteId,
    from: invite.state,
    facts: { hasConsent: (await readConsentStatus(sql, cardId)) === 'given' },
    event: { type: event },
    explainRefusal: () => dctRefusalOf(invite.state, event),
  });
  await saveInvite(sql, invite.id, { ...changes, state });
}

/** Keeps the invitation's state in step with the consent records. */
export async function followConsent(sql: Sql, cardId: string): Promise<void> {
  const state = (await readInvite(sql, cardId))?.state;
  const hasConsent = (await readConsentStatus(sql, cardId)) === 'given';
  if (state === 'consented' && !hasConsent) await stepInvite(sql, cardId, 'loseConsent');
  if (hasConsent && (state === 'active' || state === 'notConsented' || state === 'scheduled'))
    await stepInvite(sql, cardId, 'gainConsent', { declinedAt: null });
}

/** For a visit that was cancelled or missed, in case it was a consent review. */
export async function followLostVisit(sql: Sql, encounterId: string): Promise<void> {
  const { rows } = await raw<{ cardId: string }>`
    select i.card_id from encounters n join dct_invites i on i.card_id = n.card_id and i.review_id = n.id
    where n.id = ${encounterId} and i.state = 'scheduled'`.execute(sql);
  if (rows[0]) await stepInvite(sql, rows[0].cardId, 'cancelReview');
}
