import { randomUUID } from 'node:crypto';
import { sql as raw, type RawBuilder, type Selectable } from 'kysely';
import type { Attachment, AttachmentQuery, AttachmentVersion } from '#contract/attachments.ts';
import { readSort, type Page } from '#domain/platform/paging.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { RequestScope, UploadedFile } from '#server/platform/http/route.ts';
import { recordDocument } from '../files/documents.ts';
import type { FileRow } from '../files/store.ts';

/** Callers check that the member has access to the owner. */
export interface Owner {
  participantId: string;
}

const ORDER = { dateAdded: raw`f.created_at`, fileName: raw`lower(a.name)`, size: raw`f.size` };

/** True of a row of `attachments a` that is the owner's, and not deleted. */
const isOf = (owner: Owner): RawBuilder<boolean> =>
  raw<boolean>`a.deleted_at is null and a.participant_id = ${owner.participantId}`;

const isShown = (withMalicious: boolean): RawBuilder<boolean> =>
  raw<boolean>`(${withMalicious} or f.malware_scan_result <> 'Malicious')`;

async function readAttachments(sql: Sql, ids: string[], withMalicious: boolean): Promise<Attachment[]> {
  const { rows } = await raw<AttachmentVersion & { attachmentId: string }>`
    select f.attachment_id, f.attachment_version as version, f.id as file_id, f.name as file_name, f.content_type, f.size,
      f.malware_scan_result, f.created_at as date_added,
      (select first_name || ' ' || last_name from users where id = f.uploaded_by) as added_by
    from files f where f.attachment_id = any (${ids}::uuid[]) and ${isShown(withMalicious)} order by f.attachment_version desc`.execute(
    sql,
  );
  return ids.flatMap((id) => {
    const versions = rows.filter(({ attachmentId }) => attachmentId === id);
    return versions[0] ? { ...versions[0], versions } : [];
  });
}

export async function listAttachments(
  sql: Sql,
  owner: Owner,
  { page, size, sort }: AttachmentQuery,
  withMalicious: boolean,
): Promise<Page<Attachment>> {
  const { field, direction } = readSort(sort);
  const source = raw`attachments a join files f on f.id = a.file_id where ${isOf(owner)} and ${isShown(withMalicious)}`;
  const {
    rows: [listed],
  } = await raw<{ ids: string[]; total: number }>`
    select (select count(*) from ${source}) as total,
      array(select a.id::text from ${source} order by ${ORDER[field]} ${raw.raw(direction)}, a.id limit ${size} offset ${page * size}) as ids`.execute(
    sql,
  );
  const { ids, total } = found(listed);
  return { content: await readAttachments(sql, ids, withMalicious), totalElements: total, size };
}

export async function addAttachment(scope: RequestScope, owner: Owner, file: UploadedFile): Promise<Attachment> {
  const attachmentId = randomUUID();
  const { id: fileId, name } = await recordDocument(scope, file, { ...owner, attachmentId, attachmentVersion: 1 });
  await scope.sql
    .insertInto('attachments')
    .values({ ...owner, id: attachmentId, name, fileId })
    .execute();
  return found((await readAttachments(scope.sql, [attachmentId], true))[0]);
}

const lockAttachment = async (
  sql: Sql,
  owner: Owner,
  attachmentId: string,
): Promise<Selectable<Tables['attachments']>> =>
  found(
    await sql
      .selectFrom('attachments as a')
      .selectAll()
      .where('id', '=', attachmentId)
      .where(isOf(owner))
      .forUpdate()
      .executeTakeFirst(),
  );

export async function addVersion(
  scope: RequestScope,
  owner: Owner,
  { attachmentId, version: known }: { attachmentId: string; version: number },
  file: UploadedFile,
): Promise<Attachment> {
  const { sql } = scope;
  const current = await lockAttachment(sql, owner, attachmentId);
  if (current.version !== known) throw new Problem(409, 'AttachmentChanged', { version: current.version });
  const version = known + 1;
  const { id: fileId, name } = await recordDocument(scope, file, {
    ...owner,
    attachmentId,
    attachmentVersion: version,
  });
  await sql.updateTable('attachments').set({ name, fileId, version }).where('id', '=', attachmentId).execute();
  return found((await readAttachments(sql, [attachmentId], true))[0]);
}

export async function hideAttachment(sql: Sql, owner: Owner, attachmentId: string): Promise<void> {
  await lockAttachment(sql, owner, attachmentId);
  await sql
    .updateTable('attachments')
    .set({ deletedAt: new Date().toISOString() })
    .where('id', '=', attachmentId)
    .execute();
}

export const findVersion = async (
  sql: Sql,
  owner: Owner,
  attachmentId: string,
  version: number | undefined,
): Promise<FileRow> =>
  found(
    await sql
      .selectFrom('attachments as a')
      .innerJoin('files as f', 'f.attachmentId', 'a.id')
      .selectAll('f')
      .where('a.id', '=', attachmentId)
      .where(isOf(owner))
      .where('f.attachmentVersion', '=', version ?? raw<number>`a.version`)
      .executeTakeFirst(),
  );
