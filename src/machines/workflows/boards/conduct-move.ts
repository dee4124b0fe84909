import { assign, emit, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import type { Fault } from '#domain/platform/faults.ts';
import type { Ending } from '#domain/visits/participation.ts';
import { unbound } from '../shared/unbound.ts';

export interface ConductMove {
  /** Given if the move sends an event to the participation lifecycle. */
  event?: Ending | 'correct';
  /** Whether the person's role at the study site allows it. */
  isAllowed: boolean;
  /** The board's rule that forbids it. */
  obstacle?: Fault;
}

export interface MoveDetails {
  reason: string;
  /** For a correction. */
  note: string;
  /** For an ending. */
  endedOn: string;
}

function objectionTo({ isAllowed, obstacle }: ConductMove): Failure | null {
  if (!isAllowed) return { status: 403, code: 'CardMoveNotAuthorized' };
  return obstacle ? { status: 409, ...obstacle } : null;
}

const keepFailure = {
  type: 'keepFailure',
  params: ({ event }: { event: { error: unknown } }) => failureOf(event.error),
} as const;

/** One move of one card on the conduct board. Its tags and what it emits are those of `cardMove`, so one hook runs both. */
export const conductMoveMachine = setup({
  types: {
    context: {} as { move: ConductMove | null; failure: Failure | null },
    events: {} as
      | { type: 'move'; move: ConductMove }
      | { type: 'giveDetails'; details: MoveDetails }
      | { type: 'cancel' },
    emitted: {} as { type: 'refused'; failure: Failure | null },
    tags: {} as 'showsMove' | 'asksReason',
  },
  actors: { saveMove: fromPromise<void, MoveDetails | undefined>(unbound) },
  guards: {
    isNotAuthorized: ({ context }) => context.move?.isAllowed !== true,
    breaksRule: ({ context }) => context.move?.obstacle !== undefined,
    needsDetails: ({ context }) => context.move?.event !== undefined,
    isFinalAnswer: (_, { status }: Failure) => [403, 404, 409].includes(status),
  },
  actions: {
    keepFailure: assign((_, failure: Failure) => ({ failure })),
    reportRefusal: emit(({ context }) => ({ type: 'refused' as const, failure: context.failure })),
  },
}).createMachine({
  id: 'conductMove',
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
        { guard: 'breaksRule', target: 'refused' },
        { guard: 'needsDetails', target: 'askingDetails' },
        { target: 'saving' },
      ],
    },
    askingDetails: {
      tags: ['showsMove', 'asksReason'],
      on: { giveDetails: { target: 'savingDetails', actions: assign({ failure: null }) }, cancel: 'cancelled' },
    },
    saving: {
      tags: 'showsMove',
      invoke: {
        id: 'saveMove',
        src: 'saveMove',
        input: () => undefined,
        onDone: 'moved',
        onError: { target: 'refused', actions: keepFailure },
      },
    },
    // The dialog stays open, so that what was typed survives a wrong date or a lost connection.
    savingDetails: {
      tags: ['showsMove', 'asksReason'],
      invoke: {
        id: 'saveMoveWithDetails',
        src: 'saveMove',
        input: ({ event }) => (event.type === 'giveDetails' ? event.details : undefined),
        onDone: 'moved',
        onError: [
          { guard: { ...keepFailure, type: 'isFinalAnswer' }, target: 'refused', actions: keepFailure },
          { target: 'askingDetails', actions: keepFailure },
        ],
      },
    },
    moved: { type: 'final' },
    cancelled: { type: 'final' },
    refused: { type: 'final', entry: 'reportRefusal' },
  },
});
