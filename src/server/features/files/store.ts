import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { invalidInput } from '#server/platform/http/problem.ts';
import type { UploadedFile } from '#server/platform/http/route.ts';
import type { Server } from '#server/platform/platform.ts';
import { scanFileJob } from './scan.ts';

const MAX_NAME_LENGTH = 255;

export type FileRow = Selectable<Tables['files']>;
export type Facts = Pick<FileRow, 'contentType'> &
  Partial<
    Pick<
      FileRow,
      'isPublic' | 'participantId' | 'studyId' | 'siteId' | 'submissionId' | 'attachmentId' | 'attachmentVersion'
    >
  >;

/** For content that is already in the file store. */
export function insertFile(
  sql: Sql,
  { name, bytes, streamed }: UploadedFile,
  facts: Facts & Pick<FileRow, 'id' | 'malwareScanResult'>,
): Promise<FileRow> {
  const { size, sha256 } = streamed ?? { size: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') };
  return sql
    .insertInto('files')
    .values({ ...facts, name: name.normalize(), size, sha256 })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** For the upload of an endpoint whose contract says `isKept` or `isStreamed`. Queues its scan. */
export async function recordFile(
  { sql, server }: { sql: Sql; server: Server },
  file: UploadedFile,
  facts: Facts,
): Promise<FileRow> {
  if (!file.claim) throw new Error("The endpoint's upload is not kept.");
  if (file.name.length > MAX_NAME_LENGTH)
    throw invalidInput([{ field: 'file', code: 'TextTooLong', params: { max: MAX_NAME_LENGTH } }]);
  const hasScanner = server.settings.CLAMD_URL !== undefined;
  const row = await insertFile(sql, file, {
    ...facts,
    id: file.claim(),
    malwareScanResult: hasScanner ? 'Scanning' : 'Not scanned',
  });
  if (hasScanner) await server.jobs.add(sql, scanFileJob, { orgId: row.orgId, recordId: row.id });
  return row;
}
