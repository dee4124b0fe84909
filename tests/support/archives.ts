import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';

export type Entries = [name: string, content: Buffer | string][];

/** All but the closing entry. */
export async function unpack(file: string): Promise<Entries> {
  const tar = extract();
  tar.end(gunzipSync(fs.readFileSync(file)));
  const entries: Entries = [];
  for await (const entry of tar) entries.push([entry.header.name, await buffer(entry as any)]);
  return entries.slice(0, -1);
}

export function tarOf(entries: Entries): Promise<Buffer> {
  const tar = pack();
  for (const [name, content] of entries) tar.entry({ name, mtime: new Date(0) }, content);
  tar.finalize();
  return buffer(tar as any);
}

/** The closing entry as docs/backup.md describes it. */
export function closing(entries: Entries): Entries[number] {
  const hash = createHash('sha256');
  for (const [name, content] of entries) hash.update(`${name}\n${Buffer.byteLength(content)}\n`).update(content);
  return ['end.json', JSON.stringify({ rows: 0, files: 0, faults: [], sha256: hash.digest('hex') })];
}

export const archiveOf = async (entries: Entries) =>
  gzipSync(await tarOf([...entries, closing(entries)]), { level: 1 });
