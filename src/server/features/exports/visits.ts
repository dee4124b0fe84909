import type { Visit } from '#domain/exports/study-data.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { readPlan } from '../visits/plan-store.ts';

export const NO_VISIT: Visit = { key: 'none', name: '' };
/** Staff's own titles for these could name a person, so they stay in the product. */
export const UNPLANNED_VISIT: Visit = { key: 'unscheduled', name: 'Unscheduled visit', isRepeating: true };

/** The visits that CSV, ODM and the casebook name, in their order. The key of a protocol visit is its id. */
export async function studyVisits(sql: Sql, studyId: string): Promise<Visit[]> {
  const plan = await readPlan(sql, studyId);
  return [NO_VISIT, ...plan.map(({ visitId, name }) => ({ key: visitId, name })), UNPLANNED_VISIT];
}
