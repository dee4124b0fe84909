import { sql as raw, type Updateable } from 'kysely';
import type { Participation } from '#domain/visits/participation.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { userName } from '../submissions/assignments.ts';

export type ParticipationChanges = Updateable<Tables['participations']>;
export interface ParticipationRow extends Participation {
  participantId: string;
  studyId: string;
  siteId: string;
  updatedByName: string | null;
}

export async function readParticipation(sql: Sql, cardId: string): Promise<ParticipationRow | undefined> {
  const { rows } = await raw<ParticipationRow>`
    select t.id as participation_id, t.*, ${userName('t.updated_by')} as updated_by_name,
      (select name from study_groups where id = t.randomisation_group_id) as randomisation_group_name
    from participations t where t.card_id = ${cardId}`.execute(sql);
  return rows[0];
}

export async function saveParticipation(sql: Sql, cardId: string, changes: ParticipationChanges): Promise<void> {
  await sql
    .updateTable('participations')
    .set({ ...changes, version: raw`version + 1`, updatedBy: raw`current_actor()` })
    .where('cardId', '=', cardId)
    .execute();
}
