import { setup } from 'xstate';

export interface CourseFacts {
  hasOpenedEverything: boolean;
  /** True too of a course that has no quiz. */
  hasPassedQuiz: boolean;
}

/** One person's way through one course. */
export const courseAssignmentLifecycle = setup({
  types: {
    context: {} as CourseFacts,
    input: {} as Partial<CourseFacts> | undefined,
    events: {} as { type: 'start' } | { type: 'finish' },
  },
  guards: { hasDoneTheWork: ({ context }) => context.hasOpenedEverything && context.hasPassedQuiz },
}).createMachine({
  id: 'courseAssignment',
  context: ({ input }) => ({ hasOpenedEverything: false, hasPassedQuiz: false, ...input }),
  initial: 'ready',
  states: {
    ready: { on: { start: 'inProgress' } },
    inProgress: { on: { finish: { guard: 'hasDoneTheWork', target: 'finished' } } },
    finished: { type: 'final' },
  },
});
