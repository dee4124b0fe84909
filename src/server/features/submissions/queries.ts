import { questionsOf } from '#domain/forms/elements.ts';
import { MAX_QUERIES_PER_SUBMISSION, MAX_QUERY_MESSAGES } from '#domain/submissions/submission.ts';
import { dataQueryLifecycle, type QueryEvent } from '#machines/lifecycles/data-query.ts';
import type { Scope } from '#server/platform/access/member.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { advance, CREATION, recordTransitions } from '#server/platform/lifecycle.ts';
import { approvedForm } from '../forms/evaluate.ts';
import type { AssignmentRow } from './assignments.ts';
import { mayStep, partOf, stepSubmission } from './locked-submission.ts';
import { readAssignment } from './store.ts';

const tooMany = (): Problem =>
  new Problem(422, 'TooManyQueries', { queries: MAX_QUERIES_PER_SUBMISSION, messages: MAX_QUERY_MESSAGES });

export async function openQuery(
  { sql }: Scope,
  submission: AssignmentRow,
  { name, message }: { name?: string | null; message: string },
): Promise<void> {
  const part = partOf(submission);
  await stepSubmission(sql, submission, 'query');
  const { definition } = await approvedForm(sql, submission.formVersionId);
  if (name && !questionsOf(definition).some((question) => question.name === name))
    throw invalidInput([{ field: 'name', code: 'AnswerUnknownQuestion' }]);
  const earlier = await sql
    .selectFrom('dataQueries')
    .select('id')
    .where('submissionId', '=', part.submissionId)
    .execute();
  if (earlier.length >= MAX_QUERIES_PER_SUBMISSION) throw tooMany();
  const { id } = await sql
    .insertInto('dataQueries')
    .values({ ...part, name: name ?? '', state: 'open' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql
    .insertInto('dataQueryMessages')
    .values({ ...part, queryId: id, event: 'open', message })
    .execute();
  await recordTransitions(sql, dataQueryLifecycle, [{ ...part, ...CREATION, recordId: id, to: 'open' }]);
}

export async function stepQuery(
  scope: Scope,
  submission: AssignmentRow,
  queryId: string,
  event: QueryEvent,
  { version, message }: { version: number; message?: string },
): Promise<void> {
  const { sql } = scope;
  const part = partOf(submission);
  const query = found(
    await sql
      .selectFrom('dataQueries')
      .selectAll()
      .where('id', '=', queryId)
      .where('submissionId', '=', part.submissionId)
      .executeTakeFirst(),
  );
  if (query.version !== version) throw new Problem(409, 'QueryChanged');
  // Each message adds one to the version. A full query can still be closed.
  if (version >= MAX_QUERY_MESSAGES && event !== 'close') throw tooMany();
  const state = await advance(sql, dataQueryLifecycle, {
    ...part,
    recordId: queryId,
    from: query.state,
    facts: {},
    event: { type: event },
    explainRefusal: () => ({ code: 'QueryStepNotAllowed' }),
  });
  await sql
    .updateTable('dataQueries')
    .set({ state, version: version + 1 })
    .where('id', '=', queryId)
    .execute();
  await sql
    .insertInto('dataQueryMessages')
    .values({ ...part, queryId, event, message })
    .execute();
  if (event === 'reopen') return stepSubmission(sql, submission, 'query');
  const now = await readAssignment(scope, part.submissionId);
  if (mayStep(now, 'resolve')) await stepSubmission(sql, now, 'resolve');
}
