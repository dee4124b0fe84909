import { sql as raw, type Updateable } from 'kysely';
import type { Fault } from '#domain/platform/faults.ts';
import { mayOnSubmission, type Act } from '#domain/submissions/rights.ts';
import type { SubmissionState } from '#domain/submissions/submission.ts';
import { factsOf, submissionLifecycle, type SubmissionEvent } from '#machines/lifecycles/submission.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { advance } from '#server/platform/lifecycle.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import type { AssignmentRow } from './assignments.ts';
import { readAssignment } from './store.ts';

/** With `version`, refuses an act that was decided on older answers. */
export async function lockSubmission(
  scope: Scope,
  submissionId: string,
  act: Act,
  version?: number,
): Promise<AssignmentRow> {
  // The person first, as a merge takes them, so that the rows written here carry the id that lasts.
  await raw`select from participants where id = (select participant_id from submissions where id = ${submissionId}) for key share`.execute(
    scope.sql,
  );
  await raw`select from submissions where id = ${submissionId} for no key update`.execute(scope.sql);
  const submission = await readAssignment(scope, submissionId);
  if (!mayOnSubmission(scope.member.grants, act, submission)) throw new Problem(403, 'NotAllowed');
  await requireOpenStudy(scope.sql, submission.studyId);
  if (version === undefined || version === submission.version) return submission;
  throw version > submission.version
    ? new Problem(409, 'VersionUnknown', { version })
    : new Problem(409, 'SubmissionChanged');
}

function refusalOf({ state }: Pick<AssignmentRow, 'state'>, event: SubmissionEvent): Fault {
  if (state === 'completed') return { code: 'SubmissionLocked' };
  if (state === 'draft') return { code: event === 'submit' ? 'SubmissionEmpty' : 'SubmissionNotSubmitted' };
  const isHeldByQueries = state === 'issue' && event !== 'submit' && event !== 'unlock';
  return { code: isHeldByQueries ? 'SubmissionHasQueries' : 'SubmissionStepNotAllowed' };
}

export const mayStep = (submission: AssignmentRow, type: SubmissionEvent): boolean =>
  nextState(submissionLifecycle, submission.state, factsOf(submission), { type }) !== undefined;

/** Asks the lifecycle without logging a step. */
export function requireStep(submission: AssignmentRow, event: SubmissionEvent): void {
  if (!mayStep(submission, event)) throw new Problem(409, refusalOf(submission, event).code);
}

export async function saveSubmission(
  sql: Sql,
  submissionId: string,
  changes: Updateable<Tables['submissions']> = {},
): Promise<void> {
  await sql
    .updateTable('submissions')
    .set({ ...changes, version: raw`version + 1` })
    .where('id', '=', submissionId)
    .execute();
}

export async function stepSubmission(
  sql: Sql,
  submission: Pick<AssignmentRow, 'submissionId' | 'studyId' | 'siteId' | 'state' | 'hasAnswers' | 'unresolvedQueries'>,
  event: SubmissionEvent,
  changes: Updateable<Tables['submissions']> = {},
): Promise<void> {
  const { submissionId, studyId, siteId } = submission;
  const state: SubmissionState = await advance(sql, submissionLifecycle, {
    recordId: submissionId,
    studyId,
    siteId,
    from: submission.state,
    facts: factsOf(submission),
    event: { type: event },
    explainRefusal: () => refusalOf(submission, event),
  });
  await saveSubmission(sql, submissionId, { ...changes, state });
}

/** The columns that every part of a submission repeats, for the trail and for row scoping. */
export const partOf = ({
  submissionId,
  participantId,
  studyId,
  siteId,
}: AssignmentRow): Pick<AssignmentRow, 'submissionId' | 'participantId' | 'studyId' | 'siteId'> => ({
  submissionId,
  participantId,
  studyId,
  siteId,
});
