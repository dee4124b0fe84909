import { setTimeout as delay } from 'node:timers/promises';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { StoredDownload } from '#server/platform/http/route.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { FileRow } from './store.ts';

const WAIT_FOR_SCAN_MS = 5000;
const LOOK_EVERY_MS = 250;

export const readFile = async (sql: Sql, fileId: string): Promise<FileRow> =>
  found(await sql.selectFrom('files').selectAll().where('id', '=', fileId).executeTakeFirst());

export function requireHarmless(file: FileRow): FileRow {
  if (file.malwareScanResult === 'Malicious') throw new Problem(403, 'FileMalicious');
  return file;
}

/** The one way out for a stored file's content. A file is often opened as soon as it is uploaded, so its scan is waited for. */
export async function downloadOf(
  { database, files, settings }: Platform,
  read: (sql: Sql) => Promise<FileRow>,
  isInline: boolean,
): Promise<StoredDownload> {
  for (const deadline = Date.now() + WAIT_FOR_SCAN_MS; Date.now() < deadline; await delay(LOOK_EVERY_MS)) {
    const file = requireHarmless(await database.transaction(({ sql }) => read(sql)));
    if (file.malwareScanResult === 'Scanning') continue;
    return {
      fileName: file.name,
      contentType: file.contentType,
      size: file.size,
      open: (range) => files.open(file.id, range),
      isInline,
      // A cached copy would outlive a verdict that is still to come.
      isCacheable: file.isPublic && (file.malwareScanResult === 'Clean' || !settings.CLAMD_URL),
    };
  }
  throw new Problem(409, 'FileBeingScanned');
}
