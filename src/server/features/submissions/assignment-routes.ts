import { sql as raw } from 'kysely';
import * as contract from '#contract/form-assignments.ts';
import { getPriorAnswer, unassignForm } from '#contract/submissions.ts';
import { atStudySite } from '#domain/access/permissions.ts';
import { ASSIGNING, mayOnSubmission, mayPrescreen } from '#domain/submissions/rights.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { announcePerson } from '../boards/announce.ts';
import { requireOnMyBoards } from '../boards/visibility.ts';
import { assignForm, findAssignableForms, findCard, type StudyCard } from './assign.ts';
import { findAssignments, readWorklist } from './assignments.ts';
import { lockSubmission, requireStep, stepSubmission } from './locked-submission.ts';
import { readPriorAnswers } from './store.ts';
import { readSurvey, saveSurvey } from './survey.ts';

const recordType = 'submissions';
const MAY_ASSIGN = atStudySite(...ASSIGNING);

const auditCard = (scope: RequestScope, action: 'view' | 'list', { participantId, studyId, siteId }: StudyCard): void =>
  scope.audit({ action, recordType, participantId, studyId, siteId });

async function showWorklist(
  scope: RequestScope,
  studyId: string,
  query: contract.WorklistQuery,
): ReturnType<typeof readWorklist> {
  const worklist = await readWorklist(scope, studyId, query);
  const shown = worklist.content.filter(({ participantName }) => participantName !== null);
  scope.audit({
    action: 'list',
    recordType,
    studyId,
    seenParticipantIds: [...new Set(shown.map((one) => one.participantId))],
  });
  return worklist;
}

export const assignmentRoutes: Route[] = [
  route(contract.listAssignableForms, ({ sql }, { params }) => findAssignableForms(sql, params.studyId)),

  route(contract.listAssignments, async (scope, { params, query }) => {
    const card = await findCard(scope, params);
    auditCard(scope, 'list', card);
    const assignments = await findAssignments(scope, raw`s.card_id = ${card.cardId}`);
    return assignments.filter(({ purpose }) => purpose === (query.purpose ?? purpose));
  }),

  route(contract.listStudySubmissions, (scope, { params, query }) => showWorklist(scope, params.studyId, query)),

  route(contract.searchStudySubmissions, (scope, { params, body }) => showWorklist(scope, params.studyId, body)),

  route(contract.assignForm, async (scope, { params, body }) => {
    const card = await findCard(scope, params, true);
    requirePermission(scope.member, MAY_ASSIGN, card);
    const [assignment] = await findAssignments(scope, raw`s.id = ${await assignForm(scope.sql, card, body)}`);
    // Nobody assigns what they could not then see.
    if (!assignment) throw new Problem(403, 'NotAllowed');
    await announcePerson(scope, card.participantId);
    return assignment;
  }),

  route(unassignForm, async (scope, { params, body }) => {
    const submission = await lockSubmission(scope, params.submissionId, 'view', body.version);
    requirePermission(scope.member, MAY_ASSIGN, submission);
    requireStep(submission, 'unassign');
    if (body.reason) await giveReason(scope.sql, body.reason);
    else if (submission.hasAnswers) throw invalidInput([{ field: 'reason', code: 'ChangeNeedsReason' }]);
    await stepSubmission(scope.sql, submission, 'unassign', { unassignedAt: new Date() });
    await announcePerson(scope, submission.participantId);
    return null;
  }),

  route(contract.getSurvey, async (scope, { query }) => {
    const card = await findCard(scope, { studyId: query.surveyTemplateKey, participantId: query.participantId });
    await requireOnMyBoards(scope, card);
    auditCard(scope, 'view', card);
    return readSurvey(scope, card);
  }),

  route(contract.saveSurvey, async (scope, { params: { participantId }, body }) => {
    if ((body.participantId ?? participantId) !== participantId) throw new Problem(404, 'NotFound');
    const card = await findCard(scope, { studyId: body.surveyTemplateKey, participantId }, true);
    if (!mayPrescreen(scope.member.grants, card)) throw new Problem(403, 'NotAllowed');
    // A save that changes nothing still shows the answers.
    if (!(await saveSurvey(scope, card, body))) auditCard(scope, 'view', card);
    return readSurvey(scope, card);
  }),

  route(getPriorAnswer, async (scope, { params }) => {
    const card = await findCard(scope, params);
    requirePermission(scope.member, atStudySite('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW'), card);
    const purpose = mayOnSubmission(scope.member.grants, 'view', { ...card, purpose: 'conduct' })
      ? 'conduct'
      : 'screening';
    const [answer = null] = Object.values(await readPriorAnswers(scope.sql, { ...card, purpose }, [params.question]));
    auditCard(scope, 'view', card);
    return { name: params.question, answer };
  }),
];
