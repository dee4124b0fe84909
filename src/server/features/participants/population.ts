import { sql as raw } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Population } from '#domain/matching/population.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { EVERYONE } from './visibility.ts';

const SAMPLE_SIZE = 10_000;
/** The larger a register, the longer it takes to change in character, and to count. */
const FRESH_MS_PER_PERSON = 10;
const populations = new LRUCache<string, Population>({ max: 200 });

/** Ids are random, so the lowest are a fair sample. */
export async function populationOf({ sql, member }: Scope): Promise<Population> {
  const known = populations.get(member.orgId);
  if (known) return known;
  const { rows } = await raw<{ firstName: string; lastName: string; postalCode: string | null; total: number }>`
    select first_name, last_name, postal_code, ${EVERYONE} as total
    from participants where deleted_at is null order by id limit ${SAMPLE_SIZE}`.execute(sql);
  const population = new Population(rows, rows[0]?.total);
  if (population.size > 0) populations.set(member.orgId, population, { ttl: population.size * FRESH_MS_PER_PERSON });
  return population;
}

/** An import can change a small register beyond recognition. */
export function notePeopleAdded({ member }: Scope, count: number): void {
  if (count * 10 > (populations.get(member.orgId)?.size ?? 0)) populations.delete(member.orgId);
}
