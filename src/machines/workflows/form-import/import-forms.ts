import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export const importFormsMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'chooseFile' } | { type: 'confirm' } | { type: 'cancel' },
  },
  actors: { read: fromPromise<void>(unbound), store: fromPromise<void>(unbound) },
}).createMachine({
  id: 'importForms',
  context: { failure: null },
  initial: 'choosing',
  states: {
    choosing: { on: { chooseFile: 'reading' } },
    reading: {
      entry: assign({ failure: null }),
      on: { cancel: 'choosing' },
      invoke: {
        id: 'read',
        src: 'read',
        onDone: 'previewing',
        onError: { target: 'choosing', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    previewing: { on: { confirm: 'storing', chooseFile: 'reading' } },
    storing: {
      entry: assign({ failure: null }),
      invoke: {
        id: 'store',
        src: 'store',
        onDone: 'imported',
        onError: { target: 'previewing', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    imported: { type: 'final' },
  },
});
