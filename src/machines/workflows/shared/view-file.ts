import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from './unbound.ts';

const RETRY_AFTER_MS = 2000;

/** The content, the page and the zoom stay with the screen. Every try asks for a new link, since one may have expired. */
export const viewFileMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'refresh' },
  },
  actors: { load: fromPromise<void>(unbound) },
  delays: { retryDelay: RETRY_AFTER_MS },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'viewFile',
  context: { failure: null },
  initial: 'loading',
  states: {
    loading: { tags: 'busy', invoke: { id: 'load', src: 'load', onDone: 'shown', onError: 'waiting' } },
    waiting: { tags: 'busy', after: { retryDelay: 'retrying' } },
    retrying: {
      tags: 'busy',
      invoke: {
        id: 'load',
        src: 'load',
        onDone: 'shown',
        onError: { target: 'failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    failed: { exit: 'forgetFailure', on: { refresh: 'loading' } },
    shown: { type: 'final' },
  },
});
