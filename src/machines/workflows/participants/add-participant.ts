import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

interface Context {
  /** Opened from a board: the person goes onto it too. */
  linksToStudy: boolean;
  /** One for all tries of one submission, so that the server creates the person once. */
  submissionKey: string;
  participantId: string | null;
  /** False when the user chose someone from the duplicate warning instead. */
  isNewPerson: boolean;
  failure: Failure | null;
}

export interface LinkInput {
  participantId: string;
  isNewPerson: boolean;
}

type Event =
  | { type: 'submit'; submissionKey: string }
  | { type: 'edit' }
  | { type: 'addAnyway' }
  | { type: 'chooseExisting'; participantId: string }
  | { type: 'retry' }
  | { type: 'skipLink' };

export const addParticipantMachine = setup({
  types: {
    input: {} as { linksToStudy: boolean },
    context: {} as Context,
    events: {} as Event,
    tags: {} as 'busy' | 'locked',
  },
  actors: {
    countMatches: fromPromise<number>(unbound),
    create: fromPromise<string, { submissionKey: string }>(unbound),
    link: fromPromise<void, LinkInput>(unbound),
  },
  guards: {
    hasMatches: (_, { count }: { count: number }) => count > 0,
    linksToStudy: ({ context }) => context.linksToStudy,
    isNewPerson: ({ context }) => context.isNewPerson,
    isExistingPerson: ({ context }) => !context.isNewPerson,
    wasRefused: (_, { error }: { error: unknown }) => failureOf(error).status === 400,
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
    keepParticipant: assign({ participantId: (_, { participantId }: { participantId: string }) => participantId }),
  },
}).createMachine({
  id: 'addParticipant',
  context: ({ input }) => ({ ...input, submissionKey: '', participantId: null, isNewPerson: false, failure: null }),
  initial: 'new',
  states: {
    new: {
      on: { submit: { target: 'checking', actions: assign({ submissionKey: ({ event }) => event.submissionKey }) } },
    },
    checking: {
      tags: ['busy', 'locked'],
      entry: 'forgetFailure',
      invoke: {
        id: 'countMatches',
        src: 'countMatches',
        onDone: [
          { guard: { type: 'hasMatches', params: ({ event }) => ({ count: event.output }) }, target: 'match' },
          { target: 'unmatched' },
        ],
        onError: { target: 'new', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    match: {
      tags: 'locked',
      on: {
        addAnyway: 'creating',
        chooseExisting: {
          guard: 'linksToStudy',
          target: 'linking',
          actions: { type: 'keepParticipant', params: ({ event }) => event },
        },
        edit: 'new',
      },
    },
    unmatched: { always: 'creating' },
    creating: {
      tags: ['busy', 'locked'],
      entry: 'forgetFailure',
      invoke: {
        id: 'create',
        src: 'create',
        input: ({ context: { submissionKey } }) => ({ submissionKey }),
        onDone: {
          target: 'created',
          actions: { type: 'keepParticipant', params: ({ event }) => ({ participantId: event.output }) },
        },
        onError: [
          {
            guard: { type: 'wasRefused', params: ({ event }) => event },
            target: 'new',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'createFailed', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    // The person may exist already. A retry repeats the same key; an edit leads back through the duplicate check.
    createFailed: { tags: 'locked', on: { retry: 'creating', edit: { target: 'new', actions: 'forgetFailure' } } },
    created: {
      entry: assign({ isNewPerson: true }),
      always: [{ guard: 'linksToStudy', target: 'linking' }, { target: 'added' }],
    },
    linking: {
      tags: ['busy', 'locked'],
      entry: 'forgetFailure',
      invoke: {
        id: 'link',
        src: 'link',
        input: ({ context }) => ({ participantId: context.participantId ?? '', isNewPerson: context.isNewPerson }),
        onDone: 'added',
        onError: { target: 'linkFailed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    linkFailed: {
      tags: 'locked',
      on: {
        retry: 'linking',
        skipLink: { guard: 'isNewPerson', target: 'added' },
        edit: { guard: 'isExistingPerson', target: 'new', actions: 'forgetFailure' },
      },
    },
    added: { type: 'final', tags: 'locked' },
  },
});
