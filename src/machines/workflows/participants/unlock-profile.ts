import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** Any failure returns to the reason, which is kept: a signature is good for one try only. */
export const unlockProfileMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'continue'; hasReason: boolean } | { type: 'cancel' },
    tags: {} as 'busy',
  },
  actors: {
    reauthenticate: fromPromise<void>(unbound),
    sign: fromPromise<void>(unbound),
    unlock: fromPromise<void>(unbound),
  },
  guards: { hasReason: ({ event }) => event.type === 'continue' && event.hasReason },
  actions: { keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }) },
}).createMachine({
  id: 'unlockProfile',
  context: { failure: null },
  initial: 'askingReason',
  states: {
    askingReason: { on: { continue: { guard: 'hasReason', target: 'reauthenticating' }, cancel: 'stillLocked' } },
    reauthenticating: {
      tags: 'busy',
      entry: assign({ failure: null }),
      on: { cancel: 'askingReason' },
      invoke: {
        id: 'reauthenticate',
        src: 'reauthenticate',
        onDone: 'signing',
        onError: { target: 'askingReason', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    signing: {
      tags: 'busy',
      invoke: {
        id: 'sign',
        src: 'sign',
        onDone: 'unlocking',
        onError: { target: 'askingReason', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    unlocking: {
      tags: 'busy',
      invoke: {
        id: 'unlock',
        src: 'unlock',
        onDone: 'unlocked',
        onError: { target: 'askingReason', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    unlocked: { type: 'final' },
    stillLocked: { type: 'final' },
  },
});
