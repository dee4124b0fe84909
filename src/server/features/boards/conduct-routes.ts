import * as contract from '#contract/conduct-board.ts';
import type { Card } from '#domain/boards/card.ts';
import { isChosenByHand, isFinalColumn } from '#domain/boards/options.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { saveParticipation, type ParticipationChanges } from '../visits/participation-store.ts';
import { assignToStudies } from './assign.ts';
import { readCard } from './cards.ts';
import { readConductBoard, toConductCards } from './conduct-cards.ts';
import { requireMayMove } from './conduct-rules.ts';
import { lockCard, requireChangeable, saveCard, type LockedCard } from './locked-card.ts';
import { readBoardSetup, readConductColumns, requireColumn, requireOption, type BoardSetup } from './options.ts';
import { withDetails } from './read-board.ts';

async function asConductCard(scope: RequestScope, card: Card, setup: BoardSetup): Promise<Card> {
  const [enrolled] = await toConductCards(scope, [card], setup, await readConductColumns(scope.sql, setup));
  if (!enrolled) throw new Problem(409, 'NotOnStudy');
  return enrolled;
}

/** The card's one version covers both boards. */
async function save(scope: RequestScope, card: LockedCard, changes: ParticipationChanges): Promise<Card> {
  await saveParticipation(scope.sql, card.cardId, changes);
  return asConductCard(scope, await saveCard(scope, card, {}), card.setup);
}

async function lockEnrolled(
  scope: RequestScope,
  address: { studyId: string; siteId: string; cardId: string },
  version?: number,
): Promise<LockedCard> {
  const card = await lockCard(scope, address);
  if (card.state !== 'enrolled') throw new Problem(409, 'NotOnStudy');
  await requireChangeable(scope, card, version);
  return card;
}

export const conductBoardRoutes: Route[] = [
  route(contract.addToConductBoard, (scope, { body }) => assignToStudies(scope, body, 'conduct')),
  route(contract.getConductBoard, (scope, { params, query }) => readConductBoard(scope, params, query)),
  route(contract.searchConductBoard, (scope, { params, body }) => readConductBoard(scope, params, body)),

  route(contract.getConductCard, async (scope, { params }) => {
    const setup = await readBoardSetup(scope.sql, params.studyId);
    const card = await readCard(scope, params.cardId, setup);
    return withDetails(
      scope,
      params,
      await asConductCard(scope, found(card.siteId === params.siteId ? card : undefined), setup),
    );
  }),

  route(contract.moveConductCard, async (scope, { params, body: { cardId, version, columnId } }) => {
    const card = await lockEnrolled(scope, { ...params, cardId }, version);
    const columns = await readConductColumns(scope.sql, card.setup);
    const to = requireColumn(columns, columnId);
    if (isFinalColumn(to)) throw new Problem(409, 'ColumnNeedsReason');
    await requireMayMove(scope.sql, cardId, card.setup, columns, to);
    return save(scope, card, { columnId: to.kind ? null : to.id, movedAt: new Date() });
  }),

  route(contract.updateConductCard, async (scope, { params, body: { cardId, version, status } }) => {
    const card = await lockEnrolled(scope, { ...params, cardId }, version);
    const { id } = requireOption(card.setup.conductStatus.filter(isChosenByHand), 'status', status);
    if ((await readCard(scope, cardId, card.setup)).participationState !== 'onStudy')
      throw new Problem(409, 'NotOnStudy');
    return save(scope, card, { statusId: id });
  }),
];
