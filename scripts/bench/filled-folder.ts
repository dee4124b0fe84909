import fs from 'node:fs';
import path from 'node:path';
import { Database } from '#server/platform/database/database.ts';
import { serve } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { fill } from './fill.ts';

export type Engine = 'postgres' | 'embedded';

export const dataDirIn = (folder: string): string => path.join(folder, 'data');
export const postgresIn = (folder: string): string => path.join(folder, 'postgres');
export const embeddedIn = (folder: string): string => path.join(dataDirIn(folder), 'database');

/** A stopped deployment under `parent`, which is filled unless an earlier run left it whole. */
export async function filledFolder(parent: string, engine: Engine, participants: number): Promise<string> {
  const folder = path.join(parent, `${engine}-${participants}`);
  const mark = path.join(folder, 'filled');
  if (fs.existsSync(mark)) return folder;
  console.error(`Inventing ${participants} participants in ${folder}…`);
  const started = performance.now();
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const postgres = engine === 'postgres' ? await startPostgres(postgresIn(folder)) : undefined;
  try {
    await (await serve(['--demo', '--data-dir', dataDirIn(folder)], postgres && { DATABASE_URL: postgres.url })).stop();
    const database = await (postgres ? Database.postgres(postgres.url) : Database.embedded(embeddedIn(folder)));
    await fill(database, dataDirIn(folder), participants).finally(() => database.close());
  } finally {
    postgres?.stop();
  }
  fs.writeFileSync(mark, '');
  console.error(`That took ${Math.round((performance.now() - started) / 1000)} s.`);
  return folder;
}
