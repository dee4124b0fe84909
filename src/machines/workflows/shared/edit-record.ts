import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from './unbound.ts';

const editing = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'save' } | { type: 'resolve' } | { type: 'edit' },
    tags: {} as 'busy' | 'locked',
  },
  actors: { save: fromPromise<void>(unbound) },
  guards: { isConflict: (_, { error }: { error: unknown }) => failureOf(error).code === 'EditConflict' },
  actions: {
    // The conflicting values stay out: they are a record's, and records live in the query cache.
    keepFailure: assign({
      failure: (_, { error }: { error: unknown }) => {
        const { status, code, params, errors } = failureOf(error);
        return { status, code, params, errors };
      },
    }),
    forgetFailure: assign({ failure: null }),
  },
});

const chart = {
  context: { failure: null },
  initial: 'editing',
  states: {
    editing: { on: { save: 'saving' } },
    saving: {
      tags: ['busy', 'locked'],
      entry: 'forgetFailure',
      invoke: {
        id: 'save',
        src: 'save',
        onDone: 'editing',
        onError: [
          { guard: { type: 'isConflict', params: ({ event }) => event }, target: 'conflict' },
          { target: 'editing', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    conflict: { tags: 'locked', on: { resolve: 'saving', edit: 'editing' } },
  },
} satisfies Parameters<typeof editing.createMachine>[0];

export const editRecordMachine = editing.createMachine({
  id: 'editRecord',
  ...chart,
});

/** The same chart under its own name, because a participant's form has its own paths and report. */
export const editParticipantMachine = editing.createMachine({
  id: 'editParticipant',
  ...chart,
});
