import { setup } from 'xstate';

export type SubmissionEvent =
  | 'save'
  | 'submit'
  | 'correct'
  | 'query'
  | 'resolve'
  | 'complete'
  | 'unlock'
  | 'sign'
  | 'unassign';

export interface SubmissionFacts {
  hasAnswers: boolean;
  hasUnresolvedQueries: boolean;
}

/** One person's answers to one form. It is in `issue` for as long as it has a query that is not closed. */
export const submissionLifecycle = setup({
  types: {
    context: {} as SubmissionFacts,
    input: {} as Partial<SubmissionFacts> | undefined,
    events: {} as { [Type in SubmissionEvent]: { type: Type } }[SubmissionEvent],
  },
  guards: {
    hasAnswers: ({ context }) => context.hasAnswers,
    allQueriesClosed: ({ context }) => !context.hasUnresolvedQueries,
  },
}).createMachine({
  id: 'submission',
  context: ({ input }) => ({ hasAnswers: true, hasUnresolvedQueries: false, ...input }),
  initial: 'draft',
  states: {
    draft: { on: { save: 'draft', submit: { guard: 'hasAnswers', target: 'submitted' }, unassign: 'unassigned' } },
    submitted: {
      on: { correct: 'submitted', sign: 'submitted', query: 'issue', complete: 'completed', unassign: 'unassigned' },
    },
    issue: { on: { correct: 'issue', query: 'issue', resolve: { guard: 'allQueriesClosed', target: 'submitted' } } },
    completed: { on: { sign: 'completed', unlock: 'submitted' } },
    unassigned: { type: 'final' },
  },
});

export const factsOf = (submission: { hasAnswers: boolean; unresolvedQueries: number }): SubmissionFacts => ({
  hasAnswers: submission.hasAnswers,
  hasUnresolvedQueries: submission.unresolvedQueries > 0,
});
