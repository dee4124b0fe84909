import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

type PrefillEvent = { type: 'lookUp'; nctId: string } | { type: 'chooseFile'; file: unknown } | { type: 'cancel' };

export const registryPrefillMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as PrefillEvent,
  },
  actors: { read: fromPromise<void, PrefillEvent>(unbound) },
}).createMachine({
  id: 'registryPrefill',
  context: { failure: null },
  initial: 'ready',
  states: {
    ready: { on: { lookUp: 'reading', chooseFile: 'reading' } },
    reading: {
      entry: assign({ failure: null }),
      on: { cancel: 'ready' },
      invoke: {
        id: 'read',
        src: 'read',
        input: ({ event }) => event,
        onDone: 'filled',
        onError: { target: 'ready', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    filled: { on: { lookUp: 'reading', chooseFile: 'reading' } },
  },
});
