import { assign, fromPromise, setup } from 'xstate';
import type { CardUpdate } from '#contract/boards.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export type CardChanges = Omit<CardUpdate, 'cardId' | 'version'>;

/** Saves each change in a card's panel as it is made. `pending` is shown meanwhile, and dropped if it is refused. */
export const cardUpdateMachine = setup({
  types: {
    context: {} as { pending: CardChanges; failure: Failure | null },
    events: {} as { type: 'change'; changes: CardChanges },
  },
  actors: { saveChanges: fromPromise<void, CardChanges>(unbound) },
  actions: {
    keepChanges: assign(({ context, event }) => ({ pending: { ...context.pending, ...event.changes }, failure: null })),
  },
}).createMachine({
  id: 'cardUpdate',
  context: { pending: {}, failure: null },
  initial: 'idle',
  states: {
    idle: { entry: assign({ pending: {} }), on: { change: { target: 'saving', actions: 'keepChanges' } } },
    saving: {
      invoke: {
        id: 'saveChanges',
        src: 'saveChanges',
        input: ({ context }) => context.pending,
        onDone: 'idle',
        onError: { target: 'idle', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
      on: { change: { target: 'saving', reenter: true, actions: 'keepChanges' } },
    },
  },
});
