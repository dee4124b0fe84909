import { sql as raw } from 'kysely';
import { embeddedDirectory } from '../open-storage.ts';
import { sealNewRecords } from '../platform/audit/seal.ts';
import type { KeyStore } from '../platform/keys/key-store.ts';
import type { Storage } from '../platform/platform.ts';
import type { Settings } from '../platform/settings.ts';
import { copyEmbedded } from './copy-embedded.ts';

export interface BackupRequest {
  fileName: string;
  isEncrypted: boolean;
  pid: number;
}

export type Keys = Record<string, string>;

/** All that the command needs to do the slow part by itself, whatever its own environment holds. */
export interface Handover {
  settings: Settings;
  keys: Keys;
  embedded?: { copy: string; pausedMs: number };
}

export async function readKeys(store: KeyStore): Promise<Keys> {
  const keys: Keys = {};
  for (const name of await store.names()) {
    // A file manager leaves files such as .DS_Store behind.
    const content = /^\w[\w.-]*$/.test(name) ? await store.read(name) : undefined;
    if (content !== undefined) keys[name] = content;
  }
  return keys;
}

/**
 * Audits the backup, and answers with the keys. Take the snapshot afterwards: audit heads that were ahead of it would
 * pass for a cut trail.
 */
export async function beginBackup(
  { database, secrets }: Storage,
  { fileName, isEncrypted }: BackupRequest,
): Promise<Keys> {
  await database.transaction(({ sql }) =>
    raw`insert into audit_events (org_id, action, details)
      select id, 'backup', ${JSON.stringify({ fileName, isEncrypted })} from organisations`.execute(sql),
  );
  await sealNewRecords(database, secrets);
  return readKeys(secrets.store);
}

/** A running server's part of a backup. */
export async function handOver(storage: Storage, settings: Settings, request: BackupRequest): Promise<Handover> {
  const keys = await beginBackup(storage, request);
  if (!storage.database.isEmbedded) return { settings, keys };
  return { settings, keys, embedded: await copyEmbedded(storage.database, embeddedDirectory(settings), request.pid) };
}
