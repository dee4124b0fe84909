import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export const mergeParticipantsMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as { type: 'review'; areBothEnrolled: boolean } | { type: 'confirm' } | { type: 'cancel' },
    tags: {} as 'asking',
  },
  actors: { merge: fromPromise<void>(unbound) },
  guards: { canBeOnePerson: ({ event }) => event.type === 'review' && !event.areBothEnrolled },
}).createMachine({
  id: 'mergeParticipants',
  context: { failure: null },
  initial: 'choosing',
  states: {
    choosing: { on: { review: { guard: 'canBeOnePerson', target: 'confirming', actions: assign({ failure: null }) } } },
    confirming: { tags: 'asking', on: { confirm: 'merging', cancel: 'choosing' } },
    merging: {
      tags: 'asking',
      invoke: {
        id: 'merge',
        src: 'merge',
        onDone: 'merged',
        onError: { target: 'choosing', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    merged: { type: 'final' },
  },
});
