import { sql as raw } from 'kysely';
import type { ChainFault } from '#domain/audit/history.ts';
import type { Database } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';
import type { Secrets } from '../keys/secrets.ts';
import { AUDIT_KEY, EMPTY_HEAD, extendChain, readHeads, sealedContent, type Head } from './chain.ts';

const BATCH_SIZE = 2000;

export interface Verdict {
  sealed: number;
  unsealed: number;
  faults: string[];
}

interface SealedRecord extends Head {
  id: number;
  content: string;
}

/** Runs one query in a transaction of its own, so that a long chain holds nobody up. */
type Read = <Value>(query: (scope: { sql: Sql }) => Promise<Value>) => Promise<Value>;

async function* sealedRecords(read: Read, orgId: string): AsyncGenerator<SealedRecord> {
  let after = { position: Number.MIN_SAFE_INTEGER, id: 0 };
  for (;;) {
    const { rows } = await read(({ sql }) =>
      raw<SealedRecord>`
        select id, seal_position as position, encode(seal, 'hex') as seal, ${sealedContent} as content from audit_events
        where org_id = ${orgId} and seal is not null and seal_position >= ${after.position}
          and (seal_position, id) > (${after.position}, ${after.id})
        order by seal_position, id limit ${raw.lit(BATCH_SIZE)}`.execute(sql),
    );
    yield* rows;
    const last = rows.at(-1);
    if (!last) return;
    after = last;
  }
}

export interface ChainVerdict {
  sealed: number;
  unsealed: number;
  faults: ChainFault[];
}

export async function verifyChain(read: Read, secrets: Secrets, orgId: string): Promise<ChainVerdict> {
  const key = await secrets.store.read(AUDIT_KEY);
  const heads = await readHeads(secrets.store);
  if (key === undefined || heads === undefined) return { sealed: 0, unsealed: 0, faults: [{ kind: 'keyMissing' }] };
  const kept = heads[orgId] ?? EMPTY_HEAD;
  const { rows } = await read(({ sql }) =>
    raw<{ unsealed: number; unplaced: number }>`
      select count(*) filter (where seal is null) as unsealed,
        count(*) filter (where seal is not null and seal_position is null) as unplaced
      from audit_events where org_id = ${orgId}`.execute(sql),
  );
  const { unsealed = 0, unplaced = 0 } = rows[0] ?? {};
  const faults: ChainFault[] = unplaced > 0 ? [{ kind: 'unplaced', count: unplaced }] : [];
  let sealed = 0;
  let head = EMPTY_HEAD;
  for await (const record of sealedRecords(read, orgId)) {
    const { id, position } = record;
    if (position > head.position + 1) faults.push({ kind: 'removed', from: head.position + 1, to: position - 1 });
    else if (position <= head.position || extendChain(key, head, record.content).seal !== record.seal)
      faults.push({ kind: 'altered', id, position });
    else if (position === kept.position && record.seal !== kept.seal) faults.push({ kind: 'replaced', position });
    head = record;
    sealed += 1;
  }
  if (head.position < kept.position) faults.push({ kind: 'removed', from: head.position + 1, to: kept.position });
  return { sealed, unsealed, faults };
}

const KEY_MISSING = 'The audit key or the heads are missing from keys/';

function describe(fault: ChainFault): string {
  switch (fault.kind) {
    case 'removed':
      return fault.from === fault.to
        ? `the record at position ${fault.from} was removed`
        : `the records at positions ${fault.from} to ${fault.to} were removed`;
    case 'altered':
      return `record ${fault.id} (position ${fault.position}) was altered`;
    case 'replaced':
      return `the chain up to position ${fault.position} was replaced`;
    case 'unplaced':
      return `${fault.count} records were added outside the chain`;
    case 'keyMissing':
      return KEY_MISSING;
  }
}

export async function verifyAuditTrail(database: Database, secrets: Secrets): Promise<Verdict> {
  const heads = await readHeads(secrets.store);
  if ((await secrets.store.read(AUDIT_KEY)) === undefined || heads === undefined)
    return { sealed: 0, unsealed: 0, faults: [`${KEY_MISSING}.`] };
  const read: Read = (query) => database.transaction(query);
  const { rows } = await read(({ sql }) =>
    raw<{ orgId: string }>`select distinct org_id from audit_events`.execute(sql),
  );
  const verdict: Verdict = { sealed: 0, unsealed: 0, faults: [] };
  for (const orgId of new Set([...Object.keys(heads), ...rows.map((row) => row.orgId)])) {
    const { sealed, unsealed, faults } = await verifyChain(read, secrets, orgId);
    verdict.sealed += sealed;
    verdict.unsealed += unsealed;
    verdict.faults = verdict.faults.concat(faults.map((fault) => `Organisation ${orgId}: ${describe(fault)}.`));
  }
  return verdict;
}
