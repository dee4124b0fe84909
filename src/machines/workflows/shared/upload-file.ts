import { assign, fromPromise, setup } from 'xstate';
import { failureOf, isRefusal, type Failure } from '#domain/platform/failure.ts';
import { unbound } from './unbound.ts';

/** The file and its progress stay with the screen's hook: the chart holds only the step. */
export const uploadFileMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'choose' } | { type: 'cancel' } | { type: 'retry' },
  },
  actors: { upload: fromPromise<void>(unbound) },
  guards: { isRefusal: (_, { error }: { error: unknown }) => isRefusal(failureOf(error)) },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'uploadFile',
  context: { failure: null },
  initial: 'ready',
  states: {
    ready: { on: { choose: 'uploading' } },
    uploading: {
      entry: 'forgetFailure',
      on: { cancel: 'ready' },
      invoke: {
        id: 'upload',
        src: 'upload',
        onDone: 'ready',
        onError: [
          {
            guard: { type: 'isRefusal', params: ({ event }) => event },
            target: 'refused',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'interrupted', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    refused: { on: { choose: 'uploading' } },
    interrupted: { on: { retry: 'uploading', choose: 'uploading' } },
  },
});
