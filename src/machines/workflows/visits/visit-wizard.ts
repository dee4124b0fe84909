import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export type WizardStep = 'naming' | 'timing' | 'reviewing';

export const visitWizardMachine = setup({
  types: {
    context: {} as { step: WizardStep; failure: Failure | null },
    events: {} as
      | { type: 'next'; isSound: boolean }
      | { type: 'cancel'; hasEntries: boolean }
      | { type: 'copy' }
      | { type: 'back' }
      | { type: 'save' }
      | { type: 'keep' }
      | { type: 'discard' },
    tags: {} as 'busy',
  },
  actors: { copy: fromPromise<void>(unbound), save: fromPromise<void>(unbound) },
  guards: {
    isSound: ({ event }) => event.type === 'next' && event.isSound,
    hasEntries: ({ event }) => event.type === 'cancel' && event.hasEntries,
    wasNaming: ({ context }) => context.step === 'naming',
    wasTiming: ({ context }) => context.step === 'timing',
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'visitWizard',
  context: { step: 'naming', failure: null },
  initial: 'naming',
  states: {
    naming: {
      entry: assign({ step: 'naming' }),
      exit: 'forgetFailure',
      on: {
        next: { guard: 'isSound', target: 'timing' },
        copy: 'copying',
        cancel: [{ guard: 'hasEntries', target: 'confirmingCancel' }, { target: 'cancelled' }],
      },
    },
    copying: {
      tags: 'busy',
      invoke: {
        id: 'copy',
        src: 'copy',
        onDone: 'naming',
        onError: { target: 'naming', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    timing: {
      entry: assign({ step: 'timing' }),
      on: { next: { guard: 'isSound', target: 'reviewing' }, back: 'naming', cancel: 'confirmingCancel' },
    },
    reviewing: {
      entry: assign({ step: 'reviewing' }),
      exit: 'forgetFailure',
      on: { save: 'saving', back: 'timing', cancel: 'confirmingCancel' },
    },
    saving: {
      tags: 'busy',
      invoke: {
        id: 'save',
        src: 'save',
        onDone: 'saved',
        onError: { target: 'reviewing', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    confirmingCancel: {
      on: {
        keep: [
          { guard: 'wasNaming', target: 'naming' },
          { guard: 'wasTiming', target: 'timing' },
          { target: 'reviewing' },
        ],
        discard: 'cancelled',
      },
    },
    saved: { type: 'final' },
    cancelled: { type: 'final' },
  },
});
