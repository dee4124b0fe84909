import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** A participant's decision on the consent. The answers stay in the form, so a failure loses none. */
export const portalConsentMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'sign' } | { type: 'decline' } | { type: 'confirm' } | { type: 'cancel' },
  },
  actors: { sendSignature: fromPromise<void>(unbound), sendRefusal: fromPromise<void>(unbound) },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'portalConsent',
  context: { failure: null },
  initial: 'reading',
  states: {
    reading: { exit: 'forgetFailure', on: { sign: 'signing', decline: 'asking' } },
    signing: {
      invoke: {
        id: 'sendSignature',
        src: 'sendSignature',
        onDone: 'signed',
        onError: { target: 'reading', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    asking: { on: { confirm: 'declining', cancel: 'reading' } },
    declining: {
      invoke: {
        id: 'sendRefusal',
        src: 'sendRefusal',
        onDone: 'declined',
        onError: { target: 'reading', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    signed: { type: 'final' },
    declined: { type: 'final' },
  },
});
