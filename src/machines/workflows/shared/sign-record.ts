import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from './unbound.ts';

/** Every electronic signature. Any failure returns to the start, keeping what was typed: a signature is good for one try only. */
export const signRecordMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'continue'; isComplete: boolean } | { type: 'cancel' },
    tags: {} as 'busy',
  },
  actors: {
    reauthenticate: fromPromise<void>(unbound),
    sign: fromPromise<void>(unbound),
    act: fromPromise<void>(unbound),
  },
  guards: { isComplete: ({ event }) => event.type === 'continue' && event.isComplete },
  actions: { keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }) },
}).createMachine({
  id: 'signRecord',
  context: { failure: null },
  initial: 'confirming',
  states: {
    confirming: { on: { continue: { guard: 'isComplete', target: 'reauthenticating' }, cancel: 'cancelled' } },
    reauthenticating: {
      tags: 'busy',
      entry: assign({ failure: null }),
      on: { cancel: 'confirming' },
      invoke: {
        id: 'reauthenticate',
        src: 'reauthenticate',
        onDone: 'signing',
        onError: { target: 'confirming', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    signing: {
      tags: 'busy',
      invoke: {
        id: 'sign',
        src: 'sign',
        onDone: 'acting',
        onError: { target: 'confirming', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    acting: {
      tags: 'busy',
      invoke: {
        id: 'act',
        src: 'act',
        onDone: 'signed',
        onError: { target: 'confirming', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    signed: { type: 'final' },
    cancelled: { type: 'final' },
  },
});
