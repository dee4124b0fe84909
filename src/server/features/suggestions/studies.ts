import { sql as raw } from 'kysely';
import type { OutputOf } from '#contract/endpoint.ts';
import type { SuggestedStudy, suggestStudies } from '#contract/suggestions.ts';
import type { StudyStatus } from '#domain/studies/status.ts';
import { countOf, judge, mayBeApproached, type Requirements } from '#domain/suggestions/criteria.ts';
import type { RequestScope } from '#server/platform/http/route.ts';
import { requireOpenProfile, todayFor } from '../participants/store.ts';
import { isStaffOf } from '../participants/visibility.ts';

const RECRUITING: StudyStatus = 'RECRUITING';

export async function suggestStudiesFor(
  scope: RequestScope,
  participantId: string,
): Promise<OutputOf<typeof suggestStudies>> {
  const { sql, member } = scope;
  const profile = await requireOpenProfile(scope, participantId);
  const facts = await sql
    .selectFrom('participants')
    .select([
      'contactAgreement',
      raw<boolean>`exists (select from enrolments where participant_id = ${participantId} and state = 'enrolled')`.as(
        'enrolledElsewhere',
      ),
    ])
    .where('id', '=', participantId)
    .executeTakeFirstOrThrow();
  const { rows } = await raw<Requirements & Pick<SuggestedStudy, 'studyId' | 'studyName' | 'sites'>>`
    select s.id as study_id, s.trial_name as study_name, s.medical_condition, s.eligible_gender, s.is_healthy_volunteer,
      s.minimum_age, s.maximum_age, s.maximum_ecog_score,
      json_agg(json_build_object('siteId', site.id, 'siteName', site.name) order by site.name) as sites
    from studies s join study_sites ss on ss.study_id = s.id join sites site on site.id = ss.site_id
    where s.status = ${RECRUITING} and s.is_active and not s.archived and s.deleted_at is null and ss.state = 'recruiting'
      and ${isStaffOf(member, 'ss')} and s.id not in (select study_id from enrolments where participant_id = ${participantId})
    group by s.id order by s.trial_name`.execute(sql);
  const person = { ...profile, ...facts };
  const studies = rows
    .filter((study) => mayBeApproached(person, study))
    .map((study) => ({ ...study, requirements: study, criteria: judge(person, study, todayFor(member)) }))
    .sort(
      ({ criteria: one }, { criteria: other }) =>
        countOf(one, 'notMet') - countOf(other, 'notMet') || countOf(one, 'unknown') - countOf(other, 'unknown'),
    );
  scope.audit({ action: 'view', recordType: 'suggested_studies', participantId });
  return { studies, enrolledElsewhere: facts.enrolledElsewhere };
}
