import { sql as raw } from 'kysely';
import type { Secrets } from '../data-folder/secrets.ts';
import type { Database } from '../database/database.ts';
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

async function* sealedRecords(database: Database, orgId: string): AsyncGenerator<SealedRecord> {
  let after = { position: Number.MIN_SAFE_INTEGER, id: 0 };
  for (;;) {
    const { rows } = await database.transaction(({ sql }) =>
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

const missing = (from: number, to: number): string =>
  from === to ? `the record at position ${from} was removed` : `the records at positions ${from} to ${to} were removed`;

async function verifyChain(
  database: Database,
  key: string,
  orgId: string,
  kept: Head,
): Promise<Omit<Verdict, 'unsealed'>> {
  const faults: string[] = [];
  let sealed = 0;
  let head = EMPTY_HEAD;
  for await (const record of sealedRecords(database, orgId)) {
    if (record.position > head.position + 1) faults.push(missing(head.position + 1, record.position - 1));
    else if (record.position <= head.position || extendChain(key, head, record.content).seal !== record.seal) {
      faults.push(`record ${record.id} (position ${record.position}) was altered`);
    } else if (record.position === kept.position && record.seal !== kept.seal) {
      faults.push(`the chain up to position ${record.position} was replaced`);
    }
    head = record;
    sealed += 1;
  }
  if (head.position < kept.position) faults.push(missing(head.position + 1, kept.position));
  return { sealed, faults: faults.map((fault) => `Organisation ${orgId}: ${fault}.`) };
}

export async function verifyAuditTrail(database: Database, secrets: Secrets): Promise<Verdict> {
  const key = secrets.read(AUDIT_KEY);
  const heads = readHeads(secrets);
  if (key === undefined || heads === undefined) {
    return { sealed: 0, unsealed: 0, faults: ['The audit key or the heads are missing from the data folder.'] };
  }
  const { rows } = await database.transaction(({ sql }) =>
    raw<{ orgId: string; unsealed: number; unplaced: number }>`
      select org_id, count(*) filter (where seal is null) as unsealed,
        count(*) filter (where seal is not null and seal_position is null) as unplaced
      from audit_events group by org_id`.execute(sql),
  );
  const verdict: Verdict = { sealed: 0, unsealed: 0, faults: [] };
  for (const { orgId, unsealed, unplaced } of rows) {
    verdict.unsealed += unsealed;
    if (unplaced > 0) verdict.faults.push(`Organisation ${orgId}: ${unplaced} records were added outside the chain.`);
  }
  for (const orgId of new Set([...Object.keys(heads), ...rows.map((row) => row.orgId)])) {
    const { sealed, faults } = await verifyChain(database, key, orgId, heads[orgId] ?? EMPTY_HEAD);
    verdict.sealed += sealed;
    verdict.faults = verdict.faults.concat(faults);
  }
  return verdict;
}
