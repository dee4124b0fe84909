import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export const exportDataMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'start' } | { type: 'stop' },
  },
  actors: { download: fromPromise<void>(unbound) },
}).createMachine({
  id: 'exportData',
  context: { failure: null },
  initial: 'choosing',
  states: {
    choosing: { on: { start: 'downloading' } },
    downloading: {
      entry: assign({ failure: null }),
      on: { stop: 'choosing' },
      invoke: {
        id: 'download',
        src: 'download',
        onDone: 'saved',
        onError: { target: 'choosing', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    saved: { type: 'final' },
  },
});
