import { assign, emit, fromPromise, setup } from 'xstate';
import type { Card } from '#domain/boards/card.ts';
import {
  EVENT_LEADING_TO,
  isCorrection,
  isFinal,
  refusalOf,
  type EnrolmentEvent,
  type EnrolmentFacts,
  type EnrolmentState,
} from '#domain/boards/enrolment.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { enrolmentLifecycle } from '../../lifecycles/enrolment.ts';
import { nextState } from '../../lifecycles/next-state.ts';
import { unbound } from '../shared/unbound.ts';

export interface Move extends Pick<Card, 'cardId' | 'participantId' | 'studyId' | 'siteId' | 'version' | 'state'> {
  event: EnrolmentEvent;
  /** Given for a move into a study's own column, or within one stage. */
  columnId?: string;
  facts: EnrolmentFacts;
  /** Whether the person's role at the study site allows this event. */
  isAllowed: boolean;
}

export interface Explanation {
  reason: string;
  note: string;
}

export const destinationOfMove = ({ state, facts, event, columnId }: Move): EnrolmentState | undefined =>
  columnId && !isFinal(state) && event === EVENT_LEADING_TO[state]
    ? state
    : nextState(enrolmentLifecycle, state, facts, { type: event });

function objectionTo(move: Move): Failure | null {
  if (!move.isAllowed) return { status: 403, code: 'CardMoveNotAuthorized' };
  return destinationOfMove(move) ? null : { status: 409, ...refusalOf(move.state, move.event, move.facts) };
}

/** One move of one card. A board runs one for each move under way, so quick moves never wait for each other. */
export const cardMoveMachine = setup({
  types: {
    context: {} as { move: Move | null; failure: Failure | null },
    events: {} as
      | { type: 'move'; move: Move }
      | { type: 'confirm' }
      | { type: 'giveReason'; explanation: Explanation }
      | { type: 'cancel' },
    emitted: {} as { type: 'refused'; failure: Failure | null },
    /** While `showsMove` holds, the card is drawn in its new column. Losing the tag is the rollback. */
    tags: {} as 'showsMove' | 'asksReason',
  },
  actors: { saveMove: fromPromise<void, { move: Move | null; explanation?: Explanation }>(unbound) },
  guards: {
    isNotAuthorized: ({ context }) => context.move?.isAllowed !== true,
    lifecycleRefuses: ({ context: { move } }) => move === null || destinationOfMove(move) === undefined,
    needsReason: ({ context: { move } }) =>
      move !== null && (move.event === 'markNotEnrolled' || isCorrection(move.event)),
    isEnrolment: ({ context }) => context.move?.event === 'enrol',
    isWorthRetrying: (_, { status }: Failure) => status === 0 || status === 429 || status >= 500,
  },
  actions: {
    keepFailure: assign((_, failure: Failure) => ({ failure })),
    reportRefusal: emit(({ context }) => ({ type: 'refused' as const, failure: context.failure })),
  },
}).createMachine({
  id: 'cardMove',
  context: { move: null, failure: null },
  initial: 'idle',
  states: {
    idle: {
      on: {
        move: { target: 'checking', actions: assign(({ event: { move } }) => ({ move, failure: objectionTo(move) })) },
      },
    },
    checking: {
      always: [
        { guard: 'isNotAuthorized', target: 'refused' },
        { guard: 'lifecycleRefuses', target: 'refused' },
        { guard: 'needsReason', target: 'askingReason' },
        { guard: 'isEnrolment', target: 'confirmingEnrolment' },
        { target: 'saving' },
      ],
    },
    confirmingEnrolment: { tags: 'showsMove', on: { confirm: 'saving', cancel: 'cancelled' } },
    askingReason: {
      tags: ['showsMove', 'asksReason'],
      on: { giveReason: { target: 'savingWithReason', actions: assign({ failure: null }) }, cancel: 'cancelled' },
    },
    saving: {
      tags: 'showsMove',
      invoke: {
        id: 'saveMove',
        src: 'saveMove',
        input: ({ context: { move } }) => ({ move }),
        onDone: 'moved',
        onError: { target: 'refused', actions: { type: 'keepFailure', params: ({ event }) => failureOf(event.error) } },
      },
    },
    // The dialog stays open, so that what was typed survives a lost connection.
    savingWithReason: {
      tags: ['showsMove', 'asksReason'],
      invoke: {
        id: 'saveMoveWithReason',
        src: 'saveMove',
        input: ({ context: { move }, event }) => ({
          move,
          explanation: event.type === 'giveReason' ? event.explanation : undefined,
        }),
        onDone: 'moved',
        onError: [
          {
            guard: { type: 'isWorthRetrying', params: ({ event }) => failureOf(event.error) },
            target: 'askingReason',
            actions: { type: 'keepFailure', params: ({ event }) => failureOf(event.error) },
          },
          { target: 'refused', actions: { type: 'keepFailure', params: ({ event }) => failureOf(event.error) } },
        ],
      },
    },
    moved: { type: 'final' },
    cancelled: { type: 'final' },
    refused: { type: 'final', entry: 'reportRefusal' },
  },
});
