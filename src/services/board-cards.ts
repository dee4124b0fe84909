import { notifyManager } from '@tanstack/react-query';
import * as contract from '#contract/boards.ts';
import { moveConductCard, updateConductCard } from '#contract/conduct-board.ts';
import { conductChannel, correctParticipation, endParticipation } from '#contract/encounters.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Board, Card, CardDetails } from '#domain/boards/card.ts';
import { isCorrection, type CorrectionReason, type EnrolmentEvent } from '#domain/boards/enrolment.ts';
import type { BoardKind } from '#domain/boards/options.ts';
import type { Ending } from '#domain/visits/participation.ts';
import { call } from './api-client.ts';
import { queryClient, refresh, refreshRecords } from './query-client.ts';

const GATHER_NEWS_MS = 150;

type SeenCard = Pick<Card, 'cardId' | 'participantId' | 'studyId' | 'siteId' | 'version' | 'conduct'>;

/** The last write under way on each card, and the versions that this tab's own writes made. */
const writes = new Map<string, Promise<unknown>>();
const ownVersions = new Set<string>();

const isOwnVersion = (cardId: string, version: number): boolean => ownVersions.has(`${cardId} ${version}`);

function showSaved(saved: Card): void {
  const kind: BoardKind = saved.conduct ? 'conduct' : 'recruitment';
  ownVersions.add(`${saved.cardId} ${saved.version}`);
  const newest = <Cached extends Card>(card: Cached): Cached =>
    card.cardId === saved.cardId && card.version < saved.version ? { ...card, ...saved } : card;
  queryClient.setQueriesData<Board>(
    { queryKey: ['boards', 'board', kind] },
    (board) =>
      board && {
        ...board,
        columns: board.columns.map((column) => ({ ...column, content: column.content.map(newest) })),
      },
  );
  queryClient.setQueriesData<CardDetails>(
    { queryKey: ['boards', 'card', saved.cardId, kind] },
    (card) => card && newest(card),
  );
}

/** The cache tells screens a tick later. Until it has, dropping a pending change would show the old card for a frame. */
const screensTold = (): Promise<void> => new Promise((resolve) => notifyManager.schedule(resolve));

/** Writes to one card go in order. Each skips the versions that this tab made since, so nobody conflicts with themself. */
function inTurn({ cardId, version: seen }: SeenCard, write: (version: number) => Promise<Card>): Promise<void> {
  const turn = async (): Promise<void> => {
    let version = seen;
    while (isOwnVersion(cardId, version + 1)) version++;
    showSaved(await write(version));
    await screensTold();
  };
  const done = (writes.get(cardId) ?? Promise.resolve()).then(turn, turn).finally(() => {
    if (writes.get(cardId) === done) writes.delete(cardId);
    void refresh('boards', 'participants', 'activity');
  });
  writes.set(cardId, done);
  return done;
}

export function moveCard(card: SeenCard, event: EnrolmentEvent, { reason = '', note = '' } = {}): Promise<void> {
  const { cardId, participantId, studyId, siteId } = card;
  const params = { studyId, siteId, participantId };
  return inTurn(card, (version) => {
    if (event === 'markNotEnrolled')
      return call(contract.markAsNotEnrolled, { params, body: { version, reason, note } });
    if (!isCorrection(event)) return call(contract.moveCard, { params, body: { cardId, version, event } });
    const endpoint = event === 'clearNotEnrolled' ? contract.clearMarkAsNotEnrolled : contract.correctEnrolment;
    return call(endpoint, { params, body: { version, reason: reason as CorrectionReason, note } });
  });
}

export function moveToColumn(card: SeenCard, columnId: string): Promise<void> {
  const { cardId, studyId, siteId } = card;
  const endpoint = card.conduct ? moveConductCard : contract.moveCardToColumn;
  return inTurn(card, (version) =>
    call(endpoint, { params: { studyId, siteId }, body: { cardId, version, columnId } }),
  );
}

/** Resolves once the board shows the outcome, since these calls answer with the schedule and not the card. */
export async function changeParticipation(
  { studyId, participantId }: SeenCard,
  event: Ending | 'correct',
  { reason, note, endedOn }: { reason: string; note: string; endedOn: string },
): Promise<void> {
  const params = { studyId, participantId };
  try {
    await (event === 'correct'
      ? call(correctParticipation, { params, body: { reason: reason as CorrectionReason, note } })
      : call(endParticipation, {
          params,
          body: { event, endedOn: endedOn || undefined, reason: reason || undefined },
        }));
  } finally {
    await refreshRecords();
    await screensTold();
  }
}

export async function setFavourite({ cardId, studyId, siteId }: SeenCard, isFavourite: boolean): Promise<void> {
  await call(contract.setFavourite, { params: { studyId, siteId, cardId }, body: { isFavourite } });
  await refresh('boards');
}

export function updateCard(card: SeenCard, changes: Omit<contract.CardUpdate, 'cardId' | 'version'>): Promise<void> {
  const { cardId, studyId, siteId } = card;
  const params = { studyId, siteId };
  return inTurn(card, (version) =>
    card.conduct
      ? call(updateConductCard, { params, body: { status: changes.status ?? '', cardId, version } })
      : call(contract.updateCard, { params, body: { ...changes, cardId, version } }),
  );
}

/** Keeps a board in step with colleagues' changes. Resolves to the function that stops it. */
export async function followBoard(
  kind: BoardKind,
  place: StudySite,
  onLive: (isLive: boolean) => void,
): Promise<() => void> {
  const { listen } = await import('./live.ts');
  let gathering: ReturnType<typeof setTimeout> | undefined;
  const catchUp = (): void => {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      // A read that is under way may predate the news, and a first read is not restarted by a refresh.
      if (queryClient.isFetching({ queryKey: ['boards', 'board'] }) > 0) catchUp();
      else void refresh('boards', 'activity');
    }, GATHER_NEWS_MS);
  };
  return listen<contract.BoardNews>(
    kind === 'conduct' ? conductChannel : contract.recruitmentChannel,
    { ...place },
    {
      onMessage: ({ cards }) => {
        if (cards.some(({ cardId, version }) => !writes.has(cardId) && !isOwnVersion(cardId, version))) catchUp();
      },
      onListening: () => {
        onLive(true);
        catchUp();
      },
      onInterrupted: () => onLive(false),
    },
  );
}
