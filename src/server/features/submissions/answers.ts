import { sql as raw } from 'kysely';
import type { AnswersChange } from '#contract/submissions.ts';
import { isBlank, type Answers, type FileAnswer } from '#domain/forms/answer.ts';
import type { Question } from '#domain/forms/definition.ts';
import { titleOf } from '#domain/forms/elements.ts';
import { questionsByName, shapeFaults } from '#domain/forms/survey.ts';
import { isSameValue } from '#domain/platform/changes.ts';
import { submissionSchema } from '#domain/submissions/submission.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { approvedForm } from '../forms/evaluate.ts';
import type { AssignmentRow } from './assignments.ts';
import { requireStep, saveSubmission, stepSubmission } from './locked-submission.ts';
import { readAnswerChanges, readAnswers, readContext, readSubmission } from './store.ts';

/** A database name such as `constructor` must not find what every object inherits. */
const answerOf = (answers: Answers, name: string): unknown =>
  Object.hasOwn(answers, name) && !isBlank(answers[name]) ? answers[name] : null;

export const differing = (before: Answers, after: Answers, names = Object.keys({ ...before, ...after })): string[] =>
  names.filter((name) => !isSameValue(answerOf(before, name), answerOf(after, name)));

async function writeAnswers(
  sql: Sql,
  submission: Pick<AssignmentRow, 'submissionId' | 'participantId' | 'studyId' | 'siteId' | 'version'>,
  names: string[],
  answers: Answers,
): Promise<void> {
  const { submissionId, participantId, studyId, siteId, version } = submission;
  const written = JSON.stringify(names.map((name) => ({ name, value: answerOf(answers, name) })));
  await raw`
    insert into form_answers (submission_id, participant_id, study_id, site_id, version, name, value)
    select ${submissionId}, ${participantId}, ${studyId}, ${siteId}, ${version + 1}, name, value
    from jsonb_to_recordset(${written}::jsonb) as given (name text, value jsonb)
    on conflict (submission_id, name) do update set value = excluded.value, version = excluded.version`.execute(sql);
}

async function requireOwnFiles(
  sql: Sql,
  submissionId: string,
  questions: Map<string, Question>,
  answers: Answers,
): Promise<void> {
  for (const [field, value] of Object.entries(answers)) {
    const question = questions.get(field);
    if (question?.type !== 'file' || isBlank(value)) continue;
    const ids = new Set((value as FileAnswer).map(({ content }) => content));
    const files = await sql
      .selectFrom('files')
      .select('id')
      .where('id', 'in', [...ids])
      .where('submissionId', '=', submissionId)
      .execute();
    if (files.length < ids.size)
      throw invalidInput([{ field, code: 'AnswerFileUnknown', params: { question: titleOf(question) } }]);
  }
}

/** Two people may fill in one form together, as long as they do not change the same answer. */
async function requireNoClash(
  scope: Scope,
  { submissionId }: AssignmentRow,
  since: number,
  changed: Question[],
): Promise<void> {
  const newer = await scope.sql
    .selectFrom('formAnswers')
    .select('name')
    .where('submissionId', '=', submissionId)
    .where('version', '>', since)
    .execute();
  const clashes = changed.filter((question) => newer.some(({ name }) => name === question.name));
  if (!clashes[0]) return;
  const { content } = await readAnswerChanges(scope.sql, submissionId, { name: clashes[0].name, page: 0, size: 1 });
  throw new Problem(
    409,
    'AnswersChanged',
    { name: content[0]?.by ?? '', questions: clashes.map((question) => titleOf(question)).join(', ') },
    {
      fields: clashes.map(({ name }) => name),
      current: submissionSchema.parse(await readSubmission(scope, submissionId)),
    },
  );
}

/** The submission must be locked. Hidden answers are cleared and calculations made here, whatever was sent. */
export async function changeAnswers(scope: Scope, submission: AssignmentRow, change: AnswersChange): Promise<void> {
  const { sql } = scope;
  const { submissionId, formVersionId } = submission;
  const isDraft = submission.state === 'draft';
  requireStep(submission, isDraft ? 'save' : 'correct');
  if (change.version > submission.version) throw new Problem(409, 'VersionUnknown', { version: change.version });
  if ((change.formVersionId ?? formVersionId) !== formVersionId) throw new Problem(409, 'SubmissionFormReplaced');
  const { definition, evaluate } = await approvedForm(sql, formVersionId);
  const misshapen = shapeFaults(definition, change.answers);
  if (misshapen.length > 0) throw invalidInput(misshapen);
  const questions = questionsByName(definition);
  await requireOwnFiles(sql, submissionId, questions, change.answers);

  const stored = await readAnswers(sql, submissionId);
  const { answers, faults } = evaluate({ ...stored, ...change.answers }, await readContext(sql, submission));
  const typed = differing(stored, answers, Object.keys(change.answers))
    .flatMap((name) => questions.get(name) ?? [])
    .filter(({ type }) => type !== 'expression');
  // A calculation alone is no change: opening a form must not write to it.
  if (typed.length === 0) return;
  if (change.version < submission.version) await requireNoClash(scope, submission, change.version, typed);

  if (change.reason) await giveReason(sql, change.reason);
  if (!isDraft && faults.length > 0) throw invalidInput(faults);
  if (!isDraft && !change.reason) throw invalidInput([{ field: 'reason', code: 'ChangeNeedsReason' }]);
  await writeAnswers(sql, submission, differing(stored, answers), answers);
  // The trail has each draft answer already, and a step for each would swamp the charts.
  if (isDraft) return saveSubmission(sql, submissionId);
  await sql
    .updateTable('submissionSignatures')
    .set({ supersededAt: new Date() })
    .where('submissionId', '=', submissionId)
    .where('supersededAt', 'is', null)
    .execute();
  return stepSubmission(sql, submission, 'correct');
}

export async function submitAnswers({ sql, member }: Scope, submission: AssignmentRow): Promise<void> {
  const stored = await readAnswers(sql, submission.submissionId);
  const { evaluate } = await approvedForm(sql, submission.formVersionId);
  const { answers, faults } = evaluate(stored, await readContext(sql, submission));
  if (submission.state === 'draft' && faults.length > 0) throw invalidInput(faults);
  requireStep(submission, 'submit');
  // The day, or an earlier form's answer, may have changed since the last save.
  await writeAnswers(sql, submission, differing(stored, answers), answers);
  await stepSubmission(sql, submission, 'submit', { submittedAt: new Date(), submittedBy: member.userId });
}

/** A participant's answers, whole and already checked, to a locked draft. No member of staff is its submitter. */
export async function submitOwnAnswers(
  sql: Sql,
  submissionId: string,
  answers: Answers,
  at = new Date(),
): Promise<void> {
  const stored = await sql
    .selectFrom('submissions')
    .selectAll()
    .where('id', '=', submissionId)
    .executeTakeFirstOrThrow();
  const submission = { ...stored, submissionId, hasAnswers: true, unresolvedQueries: 0 };
  await writeAnswers(sql, submission, differing(await readAnswers(sql, submissionId), answers), answers);
  await stepSubmission(sql, submission, 'submit', { submittedAt: at });
}
