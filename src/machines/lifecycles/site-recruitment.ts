import { setup } from 'xstate';
import { hasEnded, type StudyState } from '#domain/studies/status.ts';

interface Facts {
  studyState: StudyState;
}

/** Whether one site takes new candidates for one study. The server closes the study when its last site closes. */
export const siteRecruitmentLifecycle = setup({
  types: {
    context: {} as Facts,
    input: {} as Facts | undefined,
    events: {} as { type: 'close' } | { type: 'reopen' },
  },
  guards: {
    studyIsPublished: ({ context }) => context.studyState !== 'draft' && context.studyState !== 'archived',
    studyGoesOn: ({ context }) => !hasEnded(context.studyState),
  },
}).createMachine({
  id: 'siteRecruitment',
  context: ({ input }) => input ?? { studyState: 'recruiting' },
  initial: 'recruiting',
  states: {
    recruiting: { on: { close: { guard: 'studyIsPublished', target: 'closed' } } },
    closed: { on: { reopen: { guard: 'studyGoesOn', target: 'recruiting' } } },
  },
});
