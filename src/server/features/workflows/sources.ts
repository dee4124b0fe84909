import { sql as raw, type RawBuilder } from 'kysely';
import type { AnyStateMachine } from 'xstate';
import { atStudySite, type Rule, type StudySite } from '#domain/access/permissions.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';

/** Where a lifecycle's records are now. Their past is in `lifecycle_transitions`. */
export interface Source {
  lifecycle: AnyStateMachine;
  recordType: string;
  /** Selects `id, study_id, site_id, state, entered_at, participant_id, reference`. */
  records: RawBuilder<unknown>;
  /** Who may open a record, and so see whose it is. */
  opensWith: Rule;
  linkTo: (record: StudySite & { id: string }) => string;
}

export const sources: readonly Source[] = [
  {
    lifecycle: enrolmentLifecycle,
    recordType: 'enrolments',
    records: raw`select id, study_id, site_id, state, stage_entered_at as entered_at, participant_id, subject_id as reference
      from enrolments`,
    opensWith: atStudySite('SCREENING:VIEW'),
    linkTo: ({ studyId, siteId, id }) => `/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${id}`,
  },
];
