import * as contract from '#contract/boards.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { assignToStudies } from './assign.ts';
import { readCard } from './cards.ts';
import { moveCard, moveToColumn } from './move.ts';
import { readBoardSetup } from './options.ts';
import { readBoard, withDetails } from './read-board.ts';
import { updateCard } from './update.ts';
import { requireOnMyBoards } from './visibility.ts';

export const boardRoutes: Route[] = [
  route(contract.addParticipantToStudy, (scope, { body }) => assignToStudies(scope, body)),
  route(
    contract.listReferralSources,
    async ({ sql }, { params }) => (await readBoardSetup(sql, params.studyId)).source,
  ),
  route(contract.getRecruitmentBoard, (scope, { params, query }) => readBoard(scope, params, query)),
  route(contract.searchRecruitmentBoard, (scope, { params, body }) => readBoard(scope, params, body)),
  route(contract.getCard, async (scope, { params }) =>
    withDetails(scope, params, await readCard(scope, params.cardId, await readBoardSetup(scope.sql, params.studyId))),
  ),
  route(contract.setFavourite, async (scope, { params, body }) => {
    await requireOnMyBoards(scope, params);
    const favourite = { userId: scope.member.userId, cardId: params.cardId };
    if (body.isFavourite)
      await scope.sql
        .insertInto('cardFavourites')
        .values(favourite)
        .onConflict((clash) => clash.doNothing())
        .execute();
    else
      await scope.sql
        .deleteFrom('cardFavourites')
        .where((match) => match.and(favourite))
        .execute();
    return null;
  }),
  route(contract.moveCardToColumn, (scope, { params, body: { cardId, ...move } }) =>
    moveToColumn(scope, { ...params, cardId }, move),
  ),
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
