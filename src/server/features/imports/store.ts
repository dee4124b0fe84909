import { sql as raw, type RawBuilder } from 'kysely';
import type { ImportBatch } from '#contract/imports.ts';
import { holds } from '#domain/access/abilities.ts';
import type { Counts } from '#domain/imports/report.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { homeSiteOf } from '../participants/store.ts';

const MAX_FILE_NAME_LENGTH = 200;

/** An organisation's imports take turns, so that each sees the people whom the one before it added. */
export async function awaitTurn({ sql, member }: Scope): Promise<void> {
  await raw`select pg_advisory_xact_lock(hashtextextended(${`trialhead.import.${member.orgId}`}, 0))`.execute(sql);
}

interface NewBatch extends Omit<Counts, 'rows'> {
  fileName: string;
  part?: number;
  attemptKey?: string;
}

/** Undefined if its attempt key has been used. */
export async function insertBatch({ sql, member }: Scope, batch: NewBatch): Promise<string | undefined> {
  const { imported, skipped, refused, part, attemptKey } = batch;
  const fileName = Array.from(batch.fileName).slice(0, MAX_FILE_NAME_LENGTH).join('');
  const row = await sql
    .insertInto('importBatches')
    .values({ siteId: homeSiteOf(member), fileName, imported, skipped, refused, part, attemptKey })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

async function readBatches(
  { sql, member }: Scope,
  condition: RawBuilder<unknown>,
  { page, size }: Paging = { page: 0, size: 1 },
): Promise<ImportBatch[]> {
  const { rows } = await raw<ImportBatch>`
    select b.id as batch_id, b.file_name, b.part, b.imported, b.skipped, b.refused, b.created_at as imported_at, b.undone_at,
      u.first_name || ' ' || u.last_name as imported_by,
      b.undone_at is null and (b.created_by = ${member.userId} or ${holds(member.grants.abilities, 'PARTICIPANTS:OWN')}) as may_undo
    from import_batches b join users u on u.id = b.created_by
    where ${isListedFor(member)} and ${condition} order by b.created_at desc limit ${size} offset ${page * size}`.execute(
    sql,
  );
  return rows;
}

function isListedFor({ userId, grants }: Member): RawBuilder<boolean> {
  const siteIds = [grants.homeSiteId, ...grants.studySites.map(({ siteId }) => siteId)].filter(Boolean);
  return raw<boolean>`b.imported > 0
    and (${grants.seesAllParticipants} or b.created_by = ${userId} or b.site_id = any (${siteIds}::uuid[]))`;
}

export async function listBatches(scope: Scope, paging: Paging): Promise<Page<ImportBatch>> {
  const content = await readBatches(scope, raw`true`, paging);
  const { rows } = await raw<{ total: number }>`
    select count(*) as total from import_batches b where ${isListedFor(scope.member)}`.execute(scope.sql);
  return { content, totalElements: rows[0]?.total ?? 0, size: paging.size };
}

export async function readBatch(scope: Scope, batchId: string): Promise<ImportBatch | undefined> {
  return (await readBatches(scope, raw`b.id = ${batchId}`))[0];
}

export async function readAttempt(scope: Scope, attemptKey: string): Promise<ImportBatch | undefined> {
  return (await readBatches(scope, raw`b.created_by = ${scope.member.userId} and b.attempt_key = ${attemptKey}`))[0];
}

export async function participantIdsOf({ sql }: Scope, batchId: string): Promise<string[]> {
  const rows = await sql.selectFrom('participants').select('id').where('importBatchId', '=', batchId).execute();
  return rows.map(({ id }) => id);
}

export async function markUndone({ sql }: Scope, batchId: string): Promise<void> {
  await sql
    .updateTable('importBatches')
    .set({ undoneAt: raw`now()` })
    .where('id', '=', batchId)
    .execute();
}
