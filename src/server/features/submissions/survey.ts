import { sql as raw } from 'kysely';
import type { Survey } from '#contract/form-assignments.ts';
import type { Answers } from '#domain/forms/answer.ts';
import { answersSchema } from '#domain/submissions/submission.ts';
import type { Scope } from '#server/platform/access/member.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { isOnMyBoards } from '../boards/visibility.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { usableVersionId } from '../forms/store.ts';
import { changeAnswers } from './answers.ts';
import { assignForm, type StudyCard } from './assign.ts';
import { lockSubmission } from './locked-submission.ts';
import { readAssignment, readContext, readSubmission } from './store.ts';

const defaultForm = (sql: Sql, studyId: string): Promise<{ id: string; name: string } | undefined> =>
  sql
    .selectFrom('forms')
    .select(['id', 'name'])
    .where('studyId', '=', studyId)
    .where('isScreening', '=', true)
    .executeTakeFirst();

/** The default form's, or else the answers that were given on an earlier default. The latest occurrence counts. */
async function prescreeningOf(sql: Sql, { cardId }: StudyCard): Promise<string | undefined> {
  const { rows } = await raw<{ id: string }>`
    select s.id from submissions s join forms f on f.id = s.form_id
    where s.card_id = ${cardId} and s.unassigned_at is null and s.visit_id is null and (f.is_screening or s.is_prescreening)
    order by f.is_screening desc, s.created_at desc limit 1`.execute(sql);
  return rows[0]?.id;
}

export async function readSurvey(scope: Scope, card: StudyCard): Promise<Survey> {
  const { sql } = scope;
  const submissionId = await prescreeningOf(sql, card);
  const submission = submissionId ? await readSubmission(scope, submissionId, isOnMyBoards(scope.member, 's')) : null;
  const blank = submission ? undefined : await defaultForm(sql, card.studyId);
  const formVersionId = submission?.formVersionId ?? (blank && (await usableVersionId(sql, blank.id)));
  return {
    participantId: card.participantId,
    surveyTemplateKey: card.studyId,
    surveyType: 'screening',
    surveyJson: submission?.answers ?? {},
    submission,
    form: formVersionId
      ? {
          name: submission?.formName ?? blank?.name ?? '',
          formVersionId,
          json: (await approvedForm(sql, formVersionId)).definition,
          context: await readContext(sql, submission ?? { ...card, purpose: 'screening', formVersionId }),
        }
      : null,
  };
}

function parseAnswers(given: Answers | string): Answers {
  try {
    return typeof given === 'string' ? answersSchema.parse(JSON.parse(given)) : given;
  } catch {
    throw invalidInput([{ field: 'surveyJson', code: 'FormJsonInvalid' }]);
  }
}

/** The card must be locked. True if an answer changed. */
export async function saveSurvey(
  scope: Scope,
  card: StudyCard,
  { surveyJson, version, reason }: { surveyJson: Answers | string; version?: number; reason?: string },
): Promise<boolean> {
  const { sql } = scope;
  let submissionId = await prescreeningOf(sql, card);
  if (!submissionId) {
    const form = await defaultForm(sql, card.studyId);
    if (!form) throw new Problem(409, 'NoScreeningForm');
    submissionId = await assignForm(sql, card, { formId: form.id });
  }
  const submission = await lockSubmission(scope, submissionId, 'fill');
  await changeAnswers(scope, submission, {
    answers: parseAnswers(surveyJson),
    version: version ?? submission.version,
    reason,
  });
  return (await readAssignment(scope, submissionId)).version > submission.version;
}
