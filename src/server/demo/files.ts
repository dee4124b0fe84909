import { randomUUID } from 'node:crypto';
import { insertFile, type Facts, type FileRow } from '../features/files/store.ts';
import type { Sql } from '../platform/database/tables.ts';
import type { FileStore } from '../platform/file-store.ts';

export async function storeDemoFile(
  sql: Sql,
  files: FileStore,
  { name, content, ...facts }: Facts & { name: string; content: Uint8Array },
): Promise<FileRow> {
  const [fileId, bytes] = [randomUUID(), Buffer.from(content)];
  await files.put(fileId, bytes);
  return insertFile(sql, { name, bytes }, { ...facts, id: fileId, malwareScanResult: 'Not scanned' });
}
