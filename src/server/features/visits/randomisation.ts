import { sql as raw } from 'kysely';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput } from '#server/platform/http/problem.ts';
import { saveParticipation, type ParticipationRow } from './participation-store.ts';

interface Randomisation {
  randomisedOn: string;
  randomisationNumber: string;
  groupId?: string | null;
}

/** It records what another system decided. The card must be locked. */
export async function randomise(
  sql: Sql,
  person: ParticipationRow,
  { groupId = null, ...given }: Randomisation,
): Promise<void> {
  const { cardId, participantId, studyId, siteId } = person;
  await raw`select pg_advisory_xact_lock(hashtext(${`randomise ${studyId}`}))`.execute(sql);
  const { rows: holders } = await raw`select from participations
    where study_id = ${studyId} and upper(randomisation_number) = upper(${given.randomisationNumber}) and card_id <> ${cardId}`.execute(
    sql,
  );
  if (holders.length > 0) throw invalidInput([{ field: 'randomisationNumber', code: 'RandomisationNumberTaken' }]);
  if (groupId !== person.randomisationGroupId)
    await raw`update group_members set deleted_at = now() where card_id = ${cardId} and group_id = ${person.randomisationGroupId} and deleted_at is null`.execute(
      sql,
    );
  if (groupId) {
    const group = sql
      .selectFrom('studyGroups')
      .select('id')
      .where('id', '=', groupId)
      .where('studyId', '=', studyId)
      .where('deletedAt', 'is', null);
    found(await group.forShare().executeTakeFirst());
    await sql
      .insertInto('groupMembers')
      .values({ cardId, participantId, studyId, siteId, groupId })
      .onConflict((on) => on.doNothing())
      .execute();
  }
  await saveParticipation(sql, cardId, { ...given, randomisationGroupId: groupId });
}
