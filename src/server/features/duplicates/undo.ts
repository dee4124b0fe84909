import { sql as raw } from 'kysely';
import type { UndoneMerge } from '#contract/duplicates.ts';
import { MERGE_CHOICES } from '#domain/duplicates/merge.ts';
import { changedFields, type FieldName } from '#domain/participants/participant.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireUnlocked } from '../participants/restriction.ts';
import { lockParticipants, saveParticipant, type LockedParticipant } from '../participants/store.ts';
import { restoreSharedStudies, type Pair } from './cards.ts';
import { MOVED_TABLES } from './merge-rules.ts';
import type { UndoNotes } from './undo-notes.ts';

interface LaterChange {
  recordType: string;
  recordId: string;
  action: string;
  isAboutContact: boolean;
  isRemoval: boolean;
}

const TOGETHER: readonly (readonly FieldName[])[] = [
  ...Object.values(MERGE_CHOICES),
  ['deceased', 'deceasedOn', 'ecogScore'],
];

/** What people did to the kept record afterwards. A later merge that was itself undone changed nothing. */
async function changesSince(sql: Sql, keptId: string, { lastAuditId }: UndoNotes): Promise<LaterChange[]> {
  const { rows } = await raw<LaterChange>`
    select record_type, record_id, action, new_values ? 'do_not_contact' as is_about_contact,
      new_values ->> 'deleted_at' is not null as is_removal from audit_events
    where participant_id = ${keptId} and id > ${lastAuditId} and action in ('create', 'update') and actor_id is not null
      and operation not in ('mergeParticipants', 'undoMerge')`.execute(sql);
  return rows;
}

async function restoreFields(scope: RequestScope, kept: LockedParticipant, notes: UndoNotes): Promise<FieldName[]> {
  const isEdited = (field: FieldName): boolean => (kept.fieldVersions[field] ?? 0) > notes.version;
  const merged = Object.keys(notes.fields) as FieldName[];
  // A restriction stays, because the kept record's history now holds details of the restricted person.
  const skipped = merged.filter(
    (field) =>
      field === 'restrictedProfile' ||
      isEdited(field) ||
      TOGETHER.some((group) => group.includes(field) && group.some(isEdited)),
  );
  const restored = merged
    .filter((field) => !skipped.includes(field))
    .map((field) => [field, notes.fields[field]] as const);
  const after = { ...kept, ...Object.fromEntries(restored) };
  await saveParticipant(scope, kept, after, changedFields(kept, after));
  return skipped;
}

/** An agreement that was taken back since may have been either person's wish, so none that was set aside returns. */
function idsToLeave(changes: readonly LaterChange[], { suspendedAgreementIds }: UndoNotes): Set<string> {
  const isWithdrawn = changes.some(({ recordType, isRemoval }) => recordType === 'contact_agreements' && isRemoval);
  return new Set([...changes.map(({ recordId }) => recordId), ...(isWithdrawn ? suspendedAgreementIds : [])]);
}

async function returnRows(
  sql: Sql,
  { keptId, otherId }: Pair,
  notes: UndoNotes,
  changedIds: Set<string>,
): Promise<void> {
  const unchanged = (ids: readonly string[] = []): string[] => ids.filter((id) => !changedIds.has(id));
  await raw`update contact_agreements set deleted_at = null where id = any (${unchanged(notes.suspendedAgreementIds)}::uuid[])`.execute(
    sql,
  );
  for (const { table, parents } of MOVED_TABLES) {
    await raw`update ${raw.table(table)} set participant_id = ${otherId}
      where participant_id = ${keptId} and id = any (${unchanged(notes.moved[table])}::uuid[])`.execute(sql);
    for (const [parent, join] of Object.entries(parents)) {
      await raw`update ${raw.table(table)} child set participant_id = parent.participant_id from ${raw.table(parent)} parent
        where ${raw.raw(join)} and child.participant_id = any (${[keptId, otherId]}::uuid[])
          and parent.participant_id = any (${[keptId, otherId]}::uuid[]) and child.participant_id <> parent.participant_id`.execute(
        sql,
      );
    }
  }
}

/** The rows that stay on the kept record though they came with the merge or after it. */
async function countSkipped(
  sql: Sql,
  keptId: string,
  notes: UndoNotes,
  changes: readonly LaterChange[],
): Promise<UndoneMerge['skippedRecords']> {
  const skipped: UndoneMerge['skippedRecords'] = [];
  for (const { table } of MOVED_TABLES.filter((moved) => moved.table !== 'files')) {
    const added = changes.filter(({ recordType, action }) => recordType === table && action === 'create');
    const ids = [...(notes.moved[table] ?? []), ...added.map(({ recordId }) => recordId)];
    const { rows } =
      await raw`select from ${raw.table(table)} where participant_id = ${keptId} and id = any (${ids}::uuid[])`.execute(
        sql,
      );
    if (rows.length > 0) skipped.push({ recordType: table, count: rows.length });
  }
  return skipped;
}

export async function undo(scope: RequestScope, mergeId: string): Promise<UndoneMerge> {
  const { sql } = scope;
  const { rows } = await raw<Pair & { notes: UndoNotes; survivorId: string }>`
    select participant_id as kept_id, merged_id as other_id, undo_notes as notes, survivor_of(participant_id) as survivor_id
    from participant_merges where id = ${mergeId}`.execute(sql);
  const { notes, survivorId, ...pair } = found(rows[0]);
  const { keptId, otherId } = pair;
  const kept = requireUnlocked(found((await lockParticipants(scope, [survivorId]))[0]));
  const undone =
    await raw`update participant_merges set undone_at = now() where id = ${mergeId} and undone_at is null returning id`.execute(
      sql,
    );
  if (undone.rows.length === 0) throw new Problem(409, 'MergeAlreadyUndone');
  const later = await raw`select from participant_merges where participant_id = ${keptId} and undone_at is null
    and created_at > (select created_at from participant_merges where id = ${mergeId})`.execute(sql);
  if (survivorId !== keptId || later.rows.length > 0) throw new Problem(409, 'MergeFollowedByAnother');

  const changes = await changesSince(sql, keptId, notes);
  const isContactChanged = changes.some(({ isAboutContact }) => isAboutContact);
  const isNewlyRestricted = kept.restrictedProfile && (kept.fieldVersions.restrictedProfile ?? 0) > notes.version;
  // Nobody can tell which of the two an objection or a restriction made since was meant for, so both keep it.
  await raw`update participants set deleted_at = null, version = version + 1,
      do_not_contact = do_not_contact or ${isContactChanged && kept.doNotContact},
      restricted_profile = restricted_profile or ${isNewlyRestricted},
      sort_name = case when ${isNewlyRestricted} then (select sort_name from participants where id = ${keptId}) else sort_name end
    where id = ${otherId}`.execute(sql);
  if (notes.setDoNotContact && !isContactChanged)
    await sql.updateTable('participants').set({ doNotContact: false }).where('id', '=', keptId).execute();
  await restoreSharedStudies(scope, pair, notes.settled);
  await returnRows(sql, pair, notes, idsToLeave(changes, notes));
  const skippedFields = await restoreFields(scope, kept, notes);
  for (const participantId of [keptId, otherId]) await announcePerson(scope, participantId);
  return {
    participantId: otherId,
    skippedFields: [...skippedFields, ...(isContactChanged ? ['doNotContact'] : [])],
    skippedRecords: await countSkipped(sql, keptId, notes, changes),
  };
}
