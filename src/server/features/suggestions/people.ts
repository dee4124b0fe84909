import { sql as raw } from 'kysely';
import type { OutputOf } from '#contract/endpoint.ts';
import type { suggestParticipants } from '#contract/suggestions.ts';
import { inOrganisation } from '#domain/access/permissions.ts';
import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import { judge } from '#domain/suggestions/criteria.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import type { Input, RequestScope } from '#server/platform/http/route.ts';
import { isLocked } from '../participants/restriction.ts';
import { participantColumns, toParticipants, type ParticipantRow } from '../participants/rows.ts';
import { todayFor } from '../participants/store.ts';
import { isStaffOf, maySeeParticipant } from '../participants/visibility.ts';
import { criteriaSql } from './criteria-sql.ts';

/** Those who fail nothing come first, then those known to have the condition, then those with the least unknown. */
export async function suggestPeople(
  scope: RequestScope,
  { params: { studyId }, query: { page, size, nearMisses } }: Input<typeof suggestParticipants>,
): Promise<OutputOf<typeof suggestParticipants>> {
  const { sql, member } = scope;
  requirePermission(member, inOrganisation('PARTICIPANTS:VIEW'));
  const study = found(
    await sql
      .selectFrom('studies')
      .selectAll()
      .where('id', '=', studyId)
      .where('deletedAt', 'is', null)
      .executeTakeFirst(),
  );
  const today = todayFor(member);
  const { tests, isInConditionArea } = criteriaSql(study, today);
  const columns = Object.entries(tests).map(([name, test]) => raw`${test} as ${raw.ref(name)}`);
  const count = (outcome: string): ReturnType<typeof raw> =>
    raw.raw(
      Object.keys(tests)
        .map((name) => `(${name} is ${outcome})::int`)
        .join(' + '),
    );
  const { rows } = await raw<ParticipantRow & { total: number; enrolledElsewhere: boolean }>`
    with judged as materialized (
      select p.id, p.sort_name, ${raw.join(columns)} from participants p
      where p.deleted_at is null and not p.deceased and not p.do_not_contact and not ${isLocked(member)} and ${maySeeParticipant(member)}
        and p.id not in (select participant_id from enrolments where study_id = ${studyId})
        and (p.contact_agreement = ${ANY_STUDY} or (p.contact_agreement = ${CONDITION_AREA_ONLY} and ${isInConditionArea})
          or p.id in (select e.participant_id from enrolments e where ${isStaffOf(member, 'e')}))
    ), ranked as (
      select id, sort_name, ${count('false')} as failed, conditions is not true as is_unconfirmed, ${count('null')} as unknown
      from judged where ${count('false')} <= ${nearMisses === 'true' ? 1 : 0}
    )
    select ${participantColumns(member)}, (select count(*) from ranked) as total,
      exists (select from enrolments e where e.participant_id = p.id and e.state = 'enrolled') as enrolled_elsewhere
    from (select * from ranked order by failed, is_unconfirmed, unknown, sort_name, id limit ${size} offset ${page * size}) r
    join participants p on p.id = r.id order by failed, is_unconfirmed, unknown, r.sort_name, r.id`.execute(sql);
  const content = toParticipants(member, rows).map((participant, index) => ({
    participant,
    criteria: judge(participant, study, today),
    enrolledElsewhere: rows[index]?.enrolledElsewhere ?? false,
  }));
  scope.audit({
    action: 'list',
    recordType: 'participants',
    studyId,
    seenParticipantIds: rows.map(({ participantId }) => participantId),
  });
  return { content, totalElements: rows[0]?.total ?? 0, size, requirements: study };
}
