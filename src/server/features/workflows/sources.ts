import { sql as raw, type RawBuilder } from 'kysely';
import type { AnyStateMachine } from 'xstate';
import { atStudySite, type Rule, type StudySite } from '#domain/access/permissions.ts';
import { mayViewForms } from '#domain/forms/rights.ts';
import { formLifecycle } from '#machines/lifecycles/form.ts';
import { MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { STATUS_OF } from '#domain/studies/status.ts';
import { submissionAddress, worklistAddress } from '#domain/submissions/addresses.ts';
import { dataQueryLifecycle } from '#machines/lifecycles/data-query.ts';
import { submissionLifecycle } from '#machines/lifecycles/submission.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { MAY_LIST_ANNOUNCEMENTS } from '#domain/dashboards/rights.ts';
import { announcementLifecycle } from '#machines/lifecycles/announcement.ts';
import { consentLifecycle } from '#machines/lifecycles/consent.ts';
import { MAY_VIEW_COURSES } from '#domain/learning/rights.ts';
import { courseAssignmentLifecycle } from '#machines/lifecycles/course-assignment.ts';
import { dctStatusLifecycle } from '#machines/lifecycles/dct-status.ts';
import { participationLifecycle } from '#machines/lifecycles/participation.ts';
import { visitRequestLifecycle } from '#machines/lifecycles/visit-request.ts';
import { visitStatusLifecycle } from '#machines/lifecycles/visit-status.ts';
import { siteRecruitmentLifecycle } from '#machines/lifecycles/site-recruitment.ts';
import { studyLifecycle } from '#machines/lifecycles/study.ts';

/** Where a lifecycle's records are now. Their past is in `lifecycle_transitions`. */
export interface Source {
  lifecycle: AnyStateMachine;
  recordType: string;
  /** Selects `id, study_id, site_id, state, entered_at, participant_id, reference`. */
  records: RawBuilder<unknown>;
  /** Its records belong to a study as a whole, so their `site_id` is null. */
  spansSites?: true;
  /** Who may open a record, and so see whose it is. */
  opensWith: Rule;
  linkTo: (record: StudySite & { id: string }) => string;
}

const lastStep = raw`coalesce((select max(at) from lifecycle_transitions where record_id = r.id), r.created_at)`;

const subjectOf = (submissionId: RawBuilder<unknown>): RawBuilder<unknown> =>
  raw`(select e.subject_id from submissions s join enrolments e on e.id = s.card_id where s.id = ${submissionId})`;

const recordsOfCards = (table: string): RawBuilder<unknown> => raw`
  select id, study_id, site_id, state, ${lastStep} as entered_at, participant_id,
    (select subject_id from enrolments where id = r.card_id) as reference
  from ${raw.table(table)} r`;

export const sources: readonly Source[] = [
  {
    lifecycle: enrolmentLifecycle,
    recordType: 'enrolments',
    records: raw`select id, study_id, site_id, state, stage_entered_at as entered_at, participant_id, subject_id as reference
      from enrolments where not is_superseded`,
    opensWith: atStudySite('SCREENING:VIEW'),
    linkTo: ({ studyId, siteId, id }) => `/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${id}`,
  },
  ...[
    { lifecycle: participationLifecycle, recordType: 'participations' },
    { lifecycle: visitStatusLifecycle, recordType: 'encounters' },
    { lifecycle: visitRequestLifecycle, recordType: 'visit_requests' },
  ].map((source): Source => ({
    ...source,
    records: recordsOfCards(source.recordType),
    opensWith: MAY_SEE_CONDUCT,
    linkTo: ({ studyId, siteId }) => `/study/${studyId}/visit-schedule?siteId=${siteId}`,
  })),
  ...[
    { lifecycle: dctStatusLifecycle, recordType: 'dct_invites' },
    { lifecycle: consentLifecycle, recordType: 'consents' },
  ].map((source): Source => ({
    ...source,
    records: recordsOfCards(source.recordType),
    opensWith: atStudySite('SCREENING:VIEW'),
    linkTo: ({ studyId, siteId }) => `/recruitment?studyId=${studyId}&siteId=${siteId}`,
  })),
  {
    lifecycle: studyLifecycle,
    recordType: 'studies',
    records: raw`select id, id as study_id, null::uuid as site_id, case when archived then 'archived' else named.key end as state,
        ${lastStep} as entered_at, null::uuid as participant_id, trial_id as reference
      from studies r join json_each_text(${JSON.stringify(STATUS_OF)}) named on named.value = status where deleted_at is null`,
    spansSites: true,
    opensWith: MAY_VIEW_STUDIES,
    linkTo: ({ id }) => `/admin/studies/edit/${id}`,
  },
  {
    lifecycle: siteRecruitmentLifecycle,
    recordType: 'study_sites',
    records: raw`select id, study_id, site_id, state, ${lastStep} as entered_at, null::uuid as participant_id,
        (select trial_id from studies where id = r.study_id) as reference
      from study_sites r`,
    opensWith: MAY_VIEW_STUDIES,
    linkTo: ({ studyId }) => `/admin/studies/edit/${studyId}/sites`,
  },
  {
    lifecycle: formLifecycle,
    recordType: 'forms',
    records: raw`select id, study_id, null::uuid as site_id, state, ${lastStep} as entered_at, null::uuid as participant_id,
        name as reference
      from forms r`,
    spansSites: true,
    opensWith: mayViewForms,
    linkTo: ({ studyId, id }) => `/admin/studies/edit/${studyId}/form/${id}`,
  },
  {
    lifecycle: courseAssignmentLifecycle,
    recordType: 'course_assignments',
    records: raw`select id, study_id, null::uuid as site_id, state, ${lastStep} as entered_at, null::uuid as participant_id,
        (select title from courses where id = r.course_id) as reference
      from course_assignments r where withdrawn_at is null`,
    spansSites: true,
    opensWith: MAY_VIEW_COURSES,
    linkTo: () => '/admin/learning',
  },
  {
    lifecycle: announcementLifecycle,
    recordType: 'announcements',
    records: raw`select id, study_id, null::uuid as site_id, state, ${lastStep} as entered_at, null::uuid as participant_id,
        case when state = 'published' then title end as reference
      from announcements r`,
    spansSites: true,
    opensWith: MAY_LIST_ANNOUNCEMENTS,
    linkTo: ({ studyId }) => `/admin/study/${studyId}/announcements`,
  },
  {
    lifecycle: submissionLifecycle,
    recordType: 'submissions',
    records: raw`select id, study_id, site_id, state, ${lastStep} as entered_at, participant_id, ${subjectOf(raw`r.id`)} as reference
      from submissions r`,
    opensWith: atStudySite('STUDY_CONDUCT:VIEW'),
    linkTo: ({ id }) => submissionAddress({ submissionId: id }),
  },
  {
    lifecycle: dataQueryLifecycle,
    recordType: 'data_queries',
    records: raw`select id, study_id, site_id, state, ${lastStep} as entered_at, participant_id,
        ${subjectOf(raw`r.submission_id`)} as reference
      from data_queries r`,
    opensWith: atStudySite('STUDY_CONDUCT:VIEW'),
    linkTo: (place) => worklistAddress(place, 'issue'),
  },
];
