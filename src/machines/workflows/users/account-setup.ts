import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

const keepFailure = { type: 'keepFailure', params: ({ event }: { event: { error: unknown } }) => event } as const;
const linkIsDead = { type: 'linkIsDead', params: keepFailure.params } as const;

/** Any page on which someone without a session sets up an account. The link and the password never enter it. */
export const accountSetupMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'submit' } | { type: 'retry' },
    tags: {} as 'form',
  },
  actors: { checkLink: fromPromise<void>(unbound), save: fromPromise<void>(unbound) },
  guards: { linkIsDead: (_, { error }: { error: unknown }) => [404, 410].includes(failureOf(error).status) },
  actions: {
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'accountSetup',
  context: { failure: null },
  initial: 'checking',
  states: {
    checking: {
      entry: 'forgetFailure',
      invoke: {
        id: 'checkLink',
        src: 'checkLink',
        onDone: 'filling',
        onError: [
          { guard: linkIsDead, target: 'refused', actions: keepFailure },
          { target: 'checkFailed', actions: keepFailure },
        ],
      },
    },
    checkFailed: { on: { retry: 'checking' } },
    filling: { tags: 'form', on: { submit: 'saving' } },
    saving: {
      tags: 'form',
      entry: 'forgetFailure',
      invoke: {
        id: 'save',
        src: 'save',
        onDone: 'finished',
        onError: [
          { guard: linkIsDead, target: 'refused', actions: keepFailure },
          { target: 'filling', actions: keepFailure },
        ],
      },
    },
    refused: {},
    finished: { type: 'final' },
  },
});
