import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** From a message's link to the participant's pages. The link and the birth date stay with the screen. */
export const portalEntryMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'enter' } | { type: 'renew' },
  },
  actors: { check: fromPromise<void>(unbound), sendLink: fromPromise<void>(unbound) },
  guards: {
    hasExpired: (_, { error }: { error: unknown }) => failureOf(error).code === 'PortalLinkExpired',
    isUnusable: (_, { error }: { error: unknown }) =>
      ['PortalLinkUnknown', 'PortalLocked'].includes(failureOf(error).code),
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'portalEntry',
  context: { failure: null },
  initial: 'asking',
  states: {
    asking: { on: { enter: 'checking' } },
    checking: {
      entry: 'forgetFailure',
      invoke: {
        id: 'check',
        src: 'check',
        onDone: 'entered',
        onError: [
          { guard: { type: 'hasExpired', params: ({ event }) => event }, target: 'expired' },
          {
            guard: { type: 'isUnusable', params: ({ event }) => event },
            target: 'unusable',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'asking', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    expired: { on: { renew: 'renewing' } },
    renewing: {
      entry: 'forgetFailure',
      invoke: {
        id: 'sendLink',
        src: 'sendLink',
        onDone: 'renewed',
        onError: { target: 'expired', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    entered: { type: 'final' },
    renewed: { type: 'final' },
    unusable: { type: 'final' },
  },
});
