import { sql as raw } from 'kysely';
import type { Sql } from '#server/platform/database/tables.ts';

/** The id under which a person is kept today. */
export async function survivorOf(sql: Sql, participantId: string): Promise<string> {
  const { rows } = await raw<{ id: string }>`select survivor_of(${participantId}) as id`.execute(sql);
  return rows[0]?.id ?? participantId;
}

/** The ids of every record that has become this person's, whichever of them is given. */
export async function recordsOf(sql: Sql, participantId: string): Promise<string[]> {
  const { rows } = await raw<{ id: string }>`
    with recursive records (id) as (
      select survivor_of(${participantId})
      union select m.merged_id from participant_merges m join records r on m.participant_id = r.id where m.undone_at is null
    ) select id from records`.execute(sql);
  return rows.map(({ id }) => id);
}
