import { assign, fromPromise, setup } from 'xstate';
import { failureOf, isRefusal, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export const PAUSE_BEFORE_SAVING_MS = 700;
export const RETRY_SAVING_AFTER_MS = 4000;

/** What is still to be done once a save has been answered. */
export type Remaining = 'nothing' | 'newerAnswers' | 'reason' | 'conflict';

/** Answers save as they are given. They stay in the form: the chart holds only the step. */
export const saveAnswersMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as
      | { type: 'answer' }
      | { type: 'explain'; hasReason: boolean }
      | { type: 'resolve' }
      | { type: 'retry' }
      | { type: 'discard' },
    tags: {} as 'goesOnAlone',
  },
  actors: { save: fromPromise<Remaining>(unbound) },
  delays: { pause: PAUSE_BEFORE_SAVING_MS, retryDelay: RETRY_SAVING_AFTER_MS },
  guards: {
    hasReason: ({ event }) => event.type === 'explain' && event.hasReason,
    hasConflict: (_, { output }: { output: Remaining }) => output === 'conflict',
    needsReason: (_, { output }: { output: Remaining }) => output === 'reason',
    hasNewerAnswers: (_, { output }: { output: Remaining }) => output === 'newerAnswers',
    isRefusal: (_, { error }: { error: unknown }) => isRefusal(failureOf(error)),
  },
  actions: {
    keepFailure: assign({
      failure: (_, { error }: { error: unknown }) => {
        const { status, code, params } = failureOf(error);
        return { status, code, params };
      },
    }),
    forgetFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'saveAnswers',
  context: { failure: null },
  initial: 'saved',
  states: {
    saved: { on: { answer: 'answering' } },
    answering: {
      tags: 'goesOnAlone',
      after: { pause: 'saving' },
      on: { answer: { target: 'answering', reenter: true } },
    },
    saving: {
      tags: 'goesOnAlone',
      invoke: {
        id: 'save',
        src: 'save',
        onDone: [
          { guard: { type: 'hasConflict', params: ({ event }) => event }, target: 'conflict' },
          { guard: { type: 'needsReason', params: ({ event }) => event }, target: 'awaitingReason' },
          { guard: { type: 'hasNewerAnswers', params: ({ event }) => event }, target: 'answering' },
          { target: 'saved' },
        ],
        onError: [
          {
            guard: { type: 'isRefusal', params: ({ event }) => event },
            target: 'refused',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'offline' },
        ],
      },
    },
    awaitingReason: {
      on: { answer: 'answering', explain: { guard: 'hasReason', target: 'saving' }, discard: 'saved' },
    },
    conflict: { on: { resolve: 'saving' } },
    offline: { tags: 'goesOnAlone', after: { retryDelay: 'saving' }, on: { retry: 'saving' } },
    refused: { exit: 'forgetFailure', on: { answer: 'answering', retry: 'saving', discard: 'saved' } },
  },
});
