import { createHmac } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { KeyStore } from '../keys/key-store.ts';

export const AUDIT_KEY = 'audit.key';
const HEADS = 'audit-heads.json';

/** The latest sealed record of one organisation. */
export interface Head {
  position: number;
  seal: string;
}

export const EMPTY_HEAD: Head = { position: 0, seal: '' };

/** The text that a seal covers. Seals outlive releases: this must never change for existing columns. */
export const sealedContent = raw<string>`jsonb_build_array(
  id, org_id, to_char(at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US'), actor_id, correlation_id, operation, reason,
  action, record_type, record_id, participant_id, study_id, site_id, old_values, new_values, seen_participant_ids, details
)::text`;

export function extendChain(key: string, head: Head, content: string): Head {
  const position = head.position + 1;
  return { position, seal: createHmac('sha256', key).update(`${position}\n${head.seal}\n${content}`).digest('hex') };
}

/** Heads are kept outside the database, so that a chain whose tail was cut does not pass for a whole one. */
export async function readHeads(keys: KeyStore): Promise<Record<string, Head> | undefined> {
  const text = await keys.read(HEADS);
  return text === undefined ? undefined : (JSON.parse(text) as Record<string, Head>);
}

export const writeHeads = (keys: KeyStore, heads: Record<string, Head>): Promise<void> =>
  keys.write(HEADS, JSON.stringify(heads));
