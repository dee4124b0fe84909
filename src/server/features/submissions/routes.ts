import * as contract from '#contract/submissions.ts';
import type { Act } from '#domain/submissions/rights.ts';
import type { Submission } from '#domain/submissions/submission.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { notifyOfForm } from '../notifications/raise.ts';
import { auditedLink, recordDocument } from '../files/documents.ts';
import { approvedForm } from '../forms/evaluate.ts';
import { spendSignature } from '../signatures/signing.ts';
import { changeAnswers, submitAnswers } from './answers.ts';
import type { AssignmentRow } from './assignments.ts';
import { lockSubmission, partOf, requireStep, stepSubmission } from './locked-submission.ts';
import { openQuery, stepQuery } from './queries.ts';
import { readAnswerChanges, readAssignment, readContext, readSubmission } from './store.ts';

const recordType = 'submissions';

function auditView(scope: RequestScope, submission: AssignmentRow): void {
  const { submissionId, ...place } = partOf(submission);
  scope.audit({ action: 'view', recordType, recordId: submissionId, ...place });
}

async function change(
  scope: RequestScope,
  { submissionId, version }: { submissionId: string; version?: number },
  act: Act,
  work: (locked: AssignmentRow) => Promise<void>,
): Promise<Submission> {
  const before = await lockSubmission(scope, submissionId, act, version);
  await work(before);
  const after = await readSubmission(scope, submissionId);
  // A card's flag for attention depends on the state.
  if (after.state !== before.state) await announcePerson(scope, after.participantId);
  // A write that changed nothing has still shown the answers.
  if (after.version === before.version) auditView(scope, after);
  return after;
}

const QUERY_STEPS = [
  [contract.answerQuery, 'answer', 'fill'],
  [contract.closeQuery, 'close', 'review'],
  [contract.reopenQuery, 'reopen', 'review'],
] as const;

export const submissionRoutes: Route[] = [
  route(contract.getSubmission, async (scope, { params }) => {
    const submission = await readSubmission(scope, params.submissionId);
    auditView(scope, submission);
    const { definition } = await approvedForm(scope.sql, submission.formVersionId);
    return { ...submission, json: definition, context: await readContext(scope.sql, submission) };
  }),

  route(contract.listAnswerChanges, async (scope, { params, query }) => {
    auditView(scope, await readAssignment(scope, params.submissionId));
    return readAnswerChanges(scope.sql, params.submissionId, query);
  }),

  route(contract.saveAnswers, (scope, { params, body }) =>
    change(scope, params, 'fill', (locked) => changeAnswers(scope, locked, body)),
  ),

  route(contract.submitSubmission, (scope, { params, body }) =>
    change(scope, { ...params, ...body }, 'fill', (locked) => submitAnswers(scope, locked)),
  ),

  route(contract.completeSubmission, (scope, { params, body }) =>
    change(scope, { ...params, ...body }, 'review', (locked) =>
      stepSubmission(scope.sql, locked, 'complete', { completedAt: new Date(), completedBy: scope.member.userId }),
    ),
  ),

  route(contract.unlockSubmission, (scope, { params, body }) =>
    change(scope, { ...params, ...body }, 'review', async (locked) => {
      await giveReason(scope.sql, body.reason);
      await stepSubmission(scope.sql, locked, 'unlock', { completedAt: null, completedBy: null });
    }),
  ),

  route(contract.signSubmission, (scope, { params, body }) =>
    change(scope, params, 'sign', async (locked) => {
      const { submissionId, contentHash, signatures } = await readSubmission(scope, locked.submissionId);
      await stepSubmission(scope.sql, locked, 'sign');
      const { signatureId, content } = await spendSignature(scope, body.signature, {
        meaning: 'signSubmission',
        submissionId,
      });
      if (content.contentHash !== contentHash) throw new Problem(409, 'SubmissionChanged');
      if (signatures.some(({ signerId, supersededAt }) => signerId === scope.member.userId && !supersededAt))
        throw new Problem(409, 'SubmissionAlreadySigned');
      await scope.sql
        .insertInto('submissionSignatures')
        .values({ ...partOf(locked), signatureId, contentHash })
        .execute();
    }),
  ),

  route(contract.openQuery, (scope, { params, body }) =>
    change(scope, params, 'review', async (locked) => {
      await openQuery(scope, locked, body);
      await notifyOfForm(scope, 'QUERY_OPENED', locked);
    }),
  ),

  ...QUERY_STEPS.map(([endpoint, event, act]) =>
    route(endpoint, (scope, { params, body }) =>
      change(scope, params, act, async (locked) => {
        await stepQuery(scope, locked, params.queryId, event, body);
        if (event !== 'close')
          await notifyOfForm(scope, event === 'answer' ? 'QUERY_ANSWERED' : 'QUERY_OPENED', locked);
      }),
    ),
  ),

  route(contract.addAnswerFile, async (scope, { params, file }) => {
    const submission = await lockSubmission(scope, params.submissionId, 'fill');
    requireStep(submission, submission.state === 'draft' ? 'save' : 'correct');
    const stored = await recordDocument(scope, file, partOf(submission));
    return { ...stored, fileId: stored.id, fileName: stored.name };
  }),

  route(contract.getAnswerFileLink, async (scope, { params: { submissionId, answerFileId }, query }) => {
    await readAssignment(scope, submissionId);
    const file = scope.sql
      .selectFrom('files')
      .selectAll()
      .where('id', '=', answerFileId)
      .where('submissionId', '=', submissionId);
    return auditedLink(scope, found(await file.executeTakeFirst()), query.purpose, {
      recordType,
      recordId: submissionId,
    });
  }),
];
