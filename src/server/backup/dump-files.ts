import { createHash } from 'node:crypto';
import type { Sql } from '../platform/database/tables.ts';
import type { FileStore } from '../platform/file-store.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { linesOf } from './dump-database.ts';
import type { Summary } from './format.ts';
import type { ArchiveWriter } from './write-archive.ts';

interface FileRecord {
  id: string;
  size: number;
  sha256: string;
}

async function addFile(
  archive: ArchiveWriter,
  store: FileStore,
  file: FileRecord,
): Promise<'whole' | 'missing' | 'changed'> {
  const content = await store.open(file.id).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!content) return 'missing';
  const hash = createHash('sha256');
  async function* measured(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      hash.update(chunk);
      yield chunk;
    }
    if (size === file.size) return;
    throw new OperatorError(
      `The stored file ${file.id} has ${size} bytes, not the ${file.size} that were uploaded. ` +
        'Put it back from an earlier backup, or move it out of files/ to go on without it.',
    );
  }
  await archive.addStream(`files/${file.id}`, file.size, measured(content));
  return hash.digest('hex') === file.sha256 ? 'whole' : 'changed';
}

/** The files that the snapshot knows of. One that is lost must not stand in the way of saving all the rest. */
export async function dumpFiles(sql: Sql, store: FileStore, archive: ArchiveWriter): Promise<Omit<Summary, 'rows'>> {
  const faults: string[] = [];
  let files = 0;
  for await (const line of linesOf(
    sql,
    'select to_json(f)::text as line from (select id, size, sha256 from files) f',
  )) {
    const file = JSON.parse(line) as FileRecord;
    const state = await addFile(archive, store, file);
    if (state === 'missing') faults.push(`The stored file ${file.id} was missing.`);
    else files += 1;
    if (state === 'changed') faults.push(`The stored file ${file.id} differed from what was uploaded.`);
  }
  return { files, faults };
}
