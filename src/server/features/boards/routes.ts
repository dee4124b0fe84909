import * as contract from '#contract/boards.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { assignToStudies } from './assign.ts';
import { moveCard } from './move.ts';
import { readBoardSetup } from './options.ts';
import { readBoard, readCardDetails } from './read-board.ts';
import { updateCard } from './update.ts';

export const boardRoutes: Route[] = [
  route(contract.addParticipantToStudy, (scope, { body }) => assignToStudies(scope, body)),
  route(
    contract.listReferralSources,
    async ({ sql }, { params }) => (await readBoardSetup(sql, params.studyId)).source,
  ),
  route(contract.getRecruitmentBoard, (scope, { params, query }) => readBoard(scope, params, query)),
  route(contract.searchRecruitmentBoard, (scope, { params, body }) => readBoard(scope, params, body)),
  route(contract.getCard, (scope, { params }) => readCardDetails(scope, params, params.cardId)),
  route(contract.updateCard, (scope, { params, body }) => updateCard(scope, params, body)),
  route(contract.moveCard, (scope, { params, body: { cardId, ...move } }) =>
    moveCard(scope, { ...params, cardId }, move),
  ),
  route(contract.markAsNotEnrolled, (scope, { params, body }) =>
    moveCard(scope, params, { ...body, event: 'markNotEnrolled' }),
  ),
  route(contract.clearMarkAsNotEnrolled, (scope, { params, body }) =>
    moveCard(scope, params, { ...body, event: 'clearNotEnrolled' }),
  ),
  route(contract.correctEnrolment, (scope, { params, body }) =>
    moveCard(scope, params, { ...body, event: 'correctEnrolment' }),
  ),
];
