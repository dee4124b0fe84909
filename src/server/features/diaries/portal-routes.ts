import { sql as raw } from 'kysely';
import * as contract from '#contract/portal-forms.ts';
import { isBlank, type Answers } from '#domain/forms/answer.ts';
import type { FormContext } from '#domain/forms/functions.ts';
import { shapeFaults } from '#domain/forms/survey.ts';
import type { ParticipantScope } from '#server/platform/http/participant-scope.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { notifyOfForm } from '../notifications/raise.ts';
import { differing, submitOwnAnswers } from '../submissions/answers.ts';
import { readAnswers, readContext } from '../submissions/store.ts';
import { openEntries, startEntrySubmission } from './entries.ts';
import { findTasks, type TaskRow } from './tasks.ts';

const SHOWN_DAYS = 14;

const readTask = async (scope: ParticipantScope, taskId: string): Promise<TaskRow> =>
  found((await findTasks(scope, raw`task_id = ${taskId}`))[0]);

const contextOf = ({ sql, holder }: ParticipantScope, task: TaskRow): Promise<FormContext> =>
  readContext(sql, {
    ...task,
    cardId: holder.cardId,
    submissionId: task.submissionId ?? undefined,
    submittedAt: task.sentAt,
  });

async function sendTask(scope: ParticipantScope, task: TaskRow, given: Answers): Promise<void> {
  const { sql, holder } = scope;
  if (task.status === 'closed') throw new Problem(409, 'TaskClosed');
  const { definition, evaluate } = await approvedForm(sql, task.formVersionId);
  const misshapen = shapeFaults(definition, given);
  if (misshapen.length > 0) throw invalidInput(misshapen);
  const { answers, faults } = evaluate(given, await contextOf(scope, task));
  if (task.status === 'sent') {
    const stored = await readAnswers(sql, found(task.submissionId ?? undefined));
    if (differing(stored, answers).length > 0) throw new Problem(409, 'TaskAlreadySent');
    return;
  }
  if (faults.length > 0) throw invalidInput(faults);
  if (isBlank(answers)) throw new Problem(409, 'TaskEmpty');
  const submissionId =
    task.submissionId ?? (await startEntrySubmission(sql, task.taskId, task.status === 'grace' ? 'late' : 'submitted'));
  await submitOwnAnswers(sql, submissionId, answers);
  await notifyOfForm(scope, 'EPRO_SUBMITTED', { ...holder, submissionId, purpose: task.purpose });
  await announcePerson(scope, holder.participantId);
}

export const portalFormRoutes: Route[] = [
  route(contract.listPortalTasks, async (scope) => {
    await openEntries(scope.sql, scope.holder.cardId);
    return findTasks(
      scope,
      raw`(task.status in ('open', 'grace') or sent_at > now() - make_interval(days => ${SHOWN_DAYS}))`,
    );
  }),

  route(contract.getPortalTask, async (scope, { params: { taskId } }) => {
    const task = await readTask(scope, taskId);
    const { status, submissionId, formVersionId } = task;
    if (status === 'sent' || status === 'closed') return { ...task, form: null };
    if (submissionId) scope.audit({ action: 'view', recordType: 'submissions', recordId: submissionId });
    const { definition: json } = await approvedForm(scope.sql, formVersionId);
    const answers = submissionId ? await readAnswers(scope.sql, submissionId) : {};
    return { ...task, form: { formVersionId, json, answers, context: await contextOf(scope, task) } };
  }),

  route(contract.sendPortalTask, async (scope, { params: { taskId }, body }) => {
    // The card's lock makes two sendings take turns. Staff who fill in the same form take this one.
    await raw`select from submissions where id = ${taskId} and card_id = ${scope.holder.cardId} for no key update`.execute(
      scope.sql,
    );
    const task = await readTask(scope, taskId);
    if ((body.formVersionId ?? task.formVersionId) !== task.formVersionId) throw new Problem(409, 'TaskReplaced');
    await sendTask(scope, task, body.answers);
    return readTask(scope, taskId);
  }),
];
