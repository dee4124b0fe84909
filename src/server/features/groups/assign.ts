import { sql as raw } from 'kysely';
import type { GroupAssignment } from '#contract/groups.ts';
import type { ParticipationState } from '#domain/visits/participation.ts';
import { MAY_CONDUCT } from '#domain/visits/rights.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { isWhereAllowed } from '../visits/encounter-store.ts';
import { groupIn, lockGroups } from './store.ts';

interface Person {
  cardId: string;
  subjectId: string | null;
  state: ParticipationState | null;
  randomisationGroupId: string | null;
}

/** Answers with how many people joined or left. */
export async function assignGroup(
  { sql, member }: Scope,
  studyId: string,
  { groupId, participantIds, remove }: GroupAssignment,
): Promise<number> {
  groupIn(await lockGroups(sql, studyId), groupId);
  const { rows: people } = await raw<Person>`
    select e.id as card_id, e.subject_id, t.state, t.randomisation_group_id
    from enrolments e left join participations t on t.card_id = e.id
    where e.study_id = ${studyId} and e.participant_id = any (${participantIds}::uuid[]) and not e.is_superseded
      and ${isWhereAllowed(member, MAY_CONDUCT, 'e')}`.execute(sql);
  if (people.length < new Set(participantIds).size) throw new Problem(404, 'NotFound');
  const cardIds = people.map(({ cardId }) => cardId);
  if (remove) {
    const randomised = people.find(({ randomisationGroupId }) => randomisationGroupId === groupId);
    if (randomised) throw new Problem(409, 'GroupIsRandomised', { subject: randomised.subjectId ?? '' });
    const { rows } = await raw`update group_members set deleted_at = now()
      where group_id = ${groupId} and card_id = any (${cardIds}::uuid[]) and deleted_at is null returning id`.execute(
      sql,
    );
    return rows.length;
  }
  if (people.some(({ state }) => !state || state === 'voided')) throw new Problem(409, 'GroupNeedsEnrolment');
  const { rows } = await raw`insert into group_members (group_id, card_id, participant_id, study_id, site_id)
    select ${groupId}, id, participant_id, study_id, site_id from enrolments where id = any (${cardIds}::uuid[])
    on conflict do nothing returning id`.execute(sql);
  return rows.length;
}
