import { isMedia, type MediaKind } from '#domain/files/media.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput } from '#server/platform/http/problem.ts';

export const NOT_MEDIA = { image: 'FileNotImage', video: 'FileNotVideo' } as const;

/** Call before storing an id in `field`: it must be of this organisation's media, and of the right kind. */
export async function requireMedia(sql: Sql, fileId: string, kind: MediaKind, field: string): Promise<void> {
  const file = await sql
    .selectFrom('files')
    .select('contentType')
    .where('id', '=', fileId)
    .where('isPublic', '=', true)
    .executeTakeFirst();
  if (!file) throw invalidInput([{ field, code: 'NotFound' }]);
  if (!isMedia(kind, file.contentType)) throw invalidInput([{ field, code: NOT_MEDIA[kind] }]);
}
