import { sql as raw } from 'kysely';
import type { Sql } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { EncounterRow } from './encounter-store.ts';

/** Once a later visit has taken place, moving the baseline is a correction, which needs a reason. A booking or an outcome gives none. */
export async function requireBaselineMovable(sql: Sql, encounter: EncounterRow, date: string): Promise<void> {
  const { isBaseline, cardId, encounterId } = encounter;
  if (!isBaseline) return;
  const { rows } = await raw<{ date: string }>`
    select t.baseline_date as date from participations t join encounters n on n.card_id = t.card_id
    where t.card_id = ${cardId} and t.baseline_date <> ${date} and n.id <> ${encounterId}
      and n.state = 'completed' and n.target_date > t.baseline_date limit 1`.execute(sql);
  if (rows[0]) throw new Problem(409, 'BaselineSettled', rows[0]);
}
