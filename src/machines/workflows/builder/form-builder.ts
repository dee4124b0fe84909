import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import type { Form, FormType } from '#domain/forms/form.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export type Unsent = Pick<Form, 'formId' | 'version'>;

interface BuilderContext {
  unsent: Unsent | null;
  isForReview: boolean;
  /** The type that waits for a confirmation. */
  formType: FormType | null;
  failure: Failure | null;
}

type BuilderEvent =
  | { type: 'save'; isForReview: boolean; faultCount: number }
  | { type: 'chooseType'; formType: FormType }
  | { type: 'confirmType' }
  | { type: 'resolve' }
  | { type: 'edit' };

export const formBuilderMachine = setup({
  types: {
    context: {} as BuilderContext,
    events: {} as BuilderEvent,
    tags: {} as 'busy' | 'locked',
    emitted: {} as { type: 'typeConfirmed'; formType: FormType },
  },
  actors: {
    /** Answers with the saved version, if that has still to be sent for review. */
    save: fromPromise<Unsent | null, { isForReview: boolean }>(unbound),
    submit: fromPromise<void, Unsent | null>(unbound),
  },
  guards: {
    isSound: (_, { faultCount }: { faultCount: number }) => faultCount === 0,
    isToBeSent: (_, { output }: { output: Unsent | null }) => output !== null,
    isConflict: (_, { error }: { error: unknown }) => failureOf(error).code === 'EditConflict',
  },
  actions: {
    keepPurpose: assign((_, { isForReview }: { isForReview: boolean }) => ({ isForReview })),
    keepUnsent: assign((_, { output }: { output: Unsent | null }) => ({ unsent: output })),
    keepType: assign((_, { formType }: { formType: FormType }) => ({ formType })),
    applyType: enqueueActions(({ context: { formType }, enqueue }) => {
      if (formType) enqueue.emit({ type: 'typeConfirmed', formType });
    }),
    keepFailure: assign((_, { error }: { error: unknown }) => {
      const { status, code, params, errors } = failureOf(error);
      return { failure: { status, code, params, errors } };
    }),
    forgetFailure: assign({ failure: null }),
    forgetChoices: assign({ unsent: null, isForReview: false, formType: null }),
  },
}).createMachine({
  id: 'formBuilder',
  context: { unsent: null, isForReview: false, formType: null, failure: null },
  initial: 'editing',
  states: {
    editing: {
      entry: 'forgetChoices',
      on: {
        save: {
          guard: { type: 'isSound', params: ({ event }) => event },
          target: 'saving',
          actions: { type: 'keepPurpose', params: ({ event }) => event },
        },
        chooseType: { target: 'confirmingType', actions: { type: 'keepType', params: ({ event }) => event } },
      },
    },
    confirmingType: {
      entry: 'forgetFailure',
      on: { confirmType: { target: 'editing', actions: 'applyType' }, edit: 'editing' },
    },
    saving: {
      tags: ['busy', 'locked'],
      entry: 'forgetFailure',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context: { isForReview } }) => ({ isForReview }),
        onDone: [
          {
            guard: { type: 'isToBeSent', params: ({ event }) => event },
            target: 'submitting',
            actions: { type: 'keepUnsent', params: ({ event }) => event },
          },
          { target: 'editing' },
        ],
        onError: [
          { guard: { type: 'isConflict', params: ({ event }) => event }, target: 'conflict' },
          { target: 'editing', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    submitting: {
      tags: ['busy', 'locked'],
      invoke: {
        id: 'submit',
        src: 'submit',
        input: ({ context }) => context.unsent,
        onDone: 'editing',
        onError: { target: 'editing', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    conflict: { tags: 'locked', on: { resolve: 'saving', edit: 'editing' } },
  },
});
