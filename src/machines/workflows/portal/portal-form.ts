import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** A participant sends a diary or a form. The answers stay in the form, so a failure loses none. */
export const portalFormMachine = setup({
  types: { context: {} as { failure: Failure | null }, events: {} as { type: 'send' } },
  actors: { sendAnswers: fromPromise<void>(unbound) },
  guards: {
    isTooLate: (_, { error }: { error: unknown }) => ['TaskClosed', 'TaskAlreadySent'].includes(failureOf(error).code),
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'portalForm',
  context: { failure: null },
  initial: 'filling',
  states: {
    filling: { on: { send: 'sending' } },
    sending: {
      entry: 'forgetFailure',
      invoke: {
        id: 'sendAnswers',
        src: 'sendAnswers',
        onDone: 'sent',
        onError: [
          {
            guard: { type: 'isTooLate', params: ({ event }) => event },
            target: 'refused',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'filling', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    sent: { type: 'final' },
    refused: { type: 'final' },
  },
});
