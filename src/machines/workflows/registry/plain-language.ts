import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

interface Texts {
  hasSaved: boolean;
  hasUnsaved: boolean;
}

/** Only a text that a person has saved can replace the introduction, and only once they confirm. */
export const plainLanguageMachine = setup({
  types: {
    input: {} as Texts,
    context: {} as Texts & { failure: Failure | null },
    events: {} as { type: 'generate' | 'edit' | 'discard' | 'save' | 'replace' | 'confirm' | 'cancel' },
    tags: {} as 'asking',
  },
  actors: {
    generate: fromPromise<void>(unbound),
    save: fromPromise<void>(unbound),
    replaceIntroduction: fromPromise<void>(unbound),
  },
  guards: { hasUnsaved: ({ context }) => context.hasUnsaved, hasSaved: ({ context }) => context.hasSaved },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
    dropText: () => {},
  },
}).createMachine({
  id: 'plainLanguage',
  context: ({ input }) => ({ ...input, failure: null }),
  initial: 'settling',
  states: {
    settling: {
      always: [
        { guard: 'hasUnsaved', target: 'reviewing' },
        { guard: 'hasSaved', target: 'saved' },
        { target: 'empty' },
      ],
    },
    empty: { on: { generate: 'generating' } },
    generating: {
      entry: 'forgetFailure',
      on: { cancel: 'settling' },
      invoke: {
        id: 'generate',
        src: 'generate',
        onDone: 'reviewing',
        onError: { target: 'settling', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    reviewing: {
      entry: assign({ hasUnsaved: true }),
      on: {
        generate: 'generating',
        save: 'saving',
        discard: { target: 'settling', actions: [assign({ hasUnsaved: false }), 'forgetFailure', 'dropText'] },
      },
    },
    saving: {
      entry: 'forgetFailure',
      invoke: {
        id: 'save',
        src: 'save',
        onDone: { target: 'saved', actions: assign({ hasSaved: true, hasUnsaved: false }) },
        onError: { target: 'reviewing', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    saved: { exit: 'forgetFailure', on: { generate: 'generating', edit: 'reviewing', replace: 'confirming' } },
    confirming: { tags: 'asking', on: { confirm: 'replacing', cancel: 'saved' } },
    replacing: {
      tags: 'asking',
      invoke: {
        id: 'replaceIntroduction',
        src: 'replaceIntroduction',
        onDone: 'saved',
        onError: { target: 'saved', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
  },
});
