import { sql as raw } from 'kysely';
import type { mergeParticipants } from '#contract/duplicates.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { ANY_STUDY, type AgreementType } from '#domain/agreements/contact-state.ts';
import { defaultChoices, isTooLarge, mergeFields, stricterAgreement } from '#domain/duplicates/merge.ts';
import { changedFields } from '#domain/participants/participant.ts';
import { recordFaults } from '#domain/participants/rules.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { Input, RequestScope } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import {
  hideParticipants,
  lockParticipants,
  readParticipants,
  saveParticipant,
  todayFor,
  type LockedParticipant,
} from '../participants/store.ts';
import { settleSharedStudies, type Pair } from './cards.ts';
import { MOVED_TABLES } from './merge-rules.ts';
import type { UndoNotes } from './undo-notes.ts';

/** Both must be in the member's sight, and unlocked. */
export async function lockPair(
  scope: RequestScope,
  { keptId, otherId }: Pair,
): Promise<[LockedParticipant, LockedParticipant]> {
  const people = await lockParticipants(scope, [keptId, otherId]);
  const one = (id: string): LockedParticipant =>
    found(people.find(({ participantId }) => participantId === id.toLowerCase()));
  const [kept, other] = [one(keptId), one(otherId)];
  if (kept === other) throw new Problem(422, 'MergeWithItself');
  return [requireUnlocked(kept), requireUnlocked(other)];
}

async function moveRows(sql: Sql, { keptId, otherId }: Pair): Promise<UndoNotes['moved']> {
  const moved: UndoNotes['moved'] = {};
  for (const { table, isCards } of MOVED_TABLES) {
    const { rows } = await raw<{ id: string }>`
      update ${raw.table(table)} set participant_id = ${keptId}
      where participant_id = ${otherId} ${raw.raw(isCards ? 'and not is_superseded' : '')} returning id`.execute(sql);
    moved[table] = rows.map(({ id }) => id);
  }
  return moved;
}

async function stricterAgreementOf(sql: Sql, { keptId, otherId }: Pair): Promise<AgreementType | null> {
  const [one, other] = await sql
    .selectFrom('participants')
    .select('contactAgreement')
    .where('id', 'in', [keptId, otherId])
    .execute();
  return stricterAgreement(found(one).contactAgreement, found(other).contactAgreement);
}

async function suspendAgreementsBeyond(
  sql: Sql,
  participantId: string,
  allowed: AgreementType | null,
): Promise<string[]> {
  if (allowed === ANY_STUDY) return [];
  const { rows } = await raw<{ id: string }>`
    update contact_agreements set deleted_at = now()
    where participant_id = ${participantId} and deleted_at is null and type is distinct from ${allowed} returning id`.execute(
    sql,
  );
  return rows.map(({ id }) => id);
}

export async function merge(
  scope: RequestScope,
  { params, body }: Input<typeof mergeParticipants>,
): Promise<OutputOf<typeof mergeParticipants>> {
  const { sql } = scope;
  const [kept, other] = await lockPair(scope, { keptId: params.participantId, otherId: body.otherId });
  const pair = { keptId: kept.participantId, otherId: other.participantId };
  if (kept.version !== body.version || other.version !== body.otherVersion) throw new Problem(409, 'MergeOutdated');
  const fields = mergeFields(kept, other, body.take ?? defaultChoices(kept, other));
  if (isTooLarge(fields)) throw new Problem(422, 'MergeTooLarge');
  const faults = recordFaults(fields, todayFor(scope.member));
  if (faults.length > 0) throw invalidInput(faults);

  const agreement = await stricterAgreementOf(sql, pair);
  const settled = await settleSharedStudies(scope, pair);
  const moved = await moveRows(sql, pair);
  const suspendedAgreementIds = await suspendAgreementsBeyond(sql, pair.keptId, agreement);
  const changed = changedFields(kept, fields);
  await saveParticipant(scope, kept, fields, changed);
  const setDoNotContact = other.doNotContact && !kept.doNotContact;
  if (setDoNotContact)
    await sql.updateTable('participants').set({ doNotContact: true }).where('id', '=', pair.keptId).execute();
  await hideParticipants(scope, [pair.otherId]);

  const notes: Omit<UndoNotes, 'lastAuditId'> = {
    fields: Object.fromEntries(changed.map((field) => [field, kept[field]])),
    version: kept.version + 1,
    setDoNotContact,
    moved,
    settled,
    suspendedAgreementIds,
  };
  const { rows } = await raw<{ mergeId: string }>`
    insert into participant_merges (participant_id, merged_id, undo_notes)
    values (${pair.keptId}, ${pair.otherId}, ${JSON.stringify(notes)}::jsonb
      || jsonb_build_object('lastAuditId', (select max(id) from audit_events where participant_id = ${pair.otherId})))
    returning id as merge_id`.execute(sql);
  await announcePerson(scope, pair.keptId);
  return { mergeId: found(rows[0]).mergeId, participant: found((await readParticipants(scope, [pair.keptId]))[0]) };
}
