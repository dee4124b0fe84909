import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import type { FileStore } from '#server/platform/file-store.ts';
import { invalidInput } from '#server/platform/http/problem.ts';
import type { StoredDownload, UploadedFile } from '#server/platform/http/route.ts';

const MAX_NAME_LENGTH = 255;

export type FileRow = Selectable<Tables['files']>;
export type Facts = Pick<FileRow, 'contentType'> &
  Partial<Pick<FileRow, 'isPublic' | 'participantId' | 'studyId' | 'siteId' | 'attachmentId' | 'attachmentVersion'>>;

/** For the upload of an endpoint whose contract says `isKept`. */
export function recordFile(sql: Sql, { name, bytes, claim }: UploadedFile, facts: Facts): Promise<FileRow> {
  if (!claim) throw new Error("The endpoint's upload is not kept.");
  if (name.length > MAX_NAME_LENGTH)
    throw invalidInput([{ field: 'file', code: 'TextTooLong', params: { max: MAX_NAME_LENGTH } }]);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return sql
    .insertInto('files')
    .values({ ...facts, id: claim(), name: name.normalize(), size: bytes.length, sha256 })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const downloadOf = (files: FileStore, file: FileRow, isInline: boolean): StoredDownload => ({
  fileName: file.name,
  contentType: file.contentType,
  size: file.size,
  open: (range) => files.open(file.id, range),
  isInline,
  isCacheable: file.isPublic,
});
