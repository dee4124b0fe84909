import { assign, emit, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from './unbound.ts';

/** Asks before an act that is hard to take back, such as deleting. `subject` is the ids, or the address, that it acts on. */
export const confirmActionMachine = setup({
  types: {
    context: {} as { subject: string[] },
    events: {} as { type: 'ask'; subject: string[] } | { type: 'confirm' } | { type: 'cancel' },
    emitted: {} as { type: 'failed'; failure: Failure },
    tags: {} as 'open',
  },
  actors: { act: fromPromise<void, string[]>(unbound) },
}).createMachine({
  id: 'confirmAction',
  context: { subject: [] },
  initial: 'idle',
  states: {
    idle: { on: { ask: { target: 'asking', actions: assign({ subject: ({ event }) => event.subject }) } } },
    asking: { tags: 'open', on: { confirm: 'acting', cancel: 'idle' } },
    acting: {
      tags: 'open',
      invoke: {
        id: 'act',
        src: 'act',
        input: ({ context }) => context.subject,
        onDone: 'idle',
        onError: {
          target: 'idle',
          actions: emit(({ event }) => ({ type: 'failed', failure: failureOf(event.error) })),
        },
      },
    },
  },
});
