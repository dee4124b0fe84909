import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import type { FaultParams } from '#domain/platform/faults.ts';
import { unbound } from '../shared/unbound.ts';

export interface Refusal {
  participantId: string;
  code: string;
  params?: FaultParams;
}

export interface Assignment {
  studyId: string;
  siteId: string;
  referralSource?: string;
}

export const assignToStudyMachine = setup({
  types: {
    context: {} as { assignment: Assignment | null; refusals: Refusal[]; failure: Failure | null },
    events: {} as { type: 'assign'; assignment: Assignment } | { type: 'close' },
  },
  actors: { assign: fromPromise<Refusal[], Assignment | null>(unbound) },
  guards: { hasRefusals: (_, { refusals }: { refusals: Refusal[] }) => refusals.length > 0 },
}).createMachine({
  id: 'assignToStudy',
  context: { assignment: null, refusals: [], failure: null },
  initial: 'choosing',
  states: {
    choosing: {
      on: {
        assign: {
          target: 'assigning',
          actions: assign({ assignment: ({ event }) => event.assignment, failure: null }),
        },
        close: 'closed',
      },
    },
    assigning: {
      invoke: {
        id: 'assign',
        src: 'assign',
        input: ({ context }) => context.assignment,
        onDone: [
          {
            guard: { type: 'hasRefusals', params: ({ event }) => ({ refusals: event.output }) },
            target: 'partlyAssigned',
            actions: assign({ refusals: ({ event }) => event.output }),
          },
          { target: 'closed' },
        ],
        onError: { target: 'choosing', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    partlyAssigned: { on: { close: 'closed' } },
    closed: { type: 'final' },
  },
});
