import { setup } from 'xstate';
import type { StudyEvent, StudyFacts } from '#domain/studies/status.ts';

const recruit = { guard: 'aSiteIsOpen', target: 'recruiting' } as const;
const close = { guard: 'everySiteIsClosed', target: 'closedForRecruitment' } as const;
const stop = { cancel: 'cancelled', archive: 'archived' } as const;

/** A study, from draft to archive. Completed and Cancelled are left only by an audited reset, and Archived never. */
export const studyLifecycle = setup({
  types: {
    context: {} as StudyFacts,
    input: {} as Partial<StudyFacts> | undefined,
    events: {} as { [Type in StudyEvent]: { type: Type } }[StudyEvent],
  },
  guards: {
    isReady: ({ context }) => context.isComplete && context.sites > 0,
    aSiteIsOpen: ({ context }) => context.openSites > 0,
    everySiteIsClosed: ({ context }) => context.openSites === 0,
  },
}).createMachine({
  id: 'study',
  context: ({ input }) => ({ isComplete: true, sites: 1, openSites: 1, ...input }),
  initial: 'draft',
  states: {
    draft: {
      on: {
        publish: { guard: 'isReady', target: 'recruiting' },
        announce: { guard: 'isReady', target: 'notYetRecruiting' },
        archive: 'archived',
      },
    },
    notYetRecruiting: { on: { recruit, close, ...stop } },
    recruiting: { on: { hold: 'onHold', close, ...stop } },
    onHold: { on: { recruit, close, ...stop } },
    closedForRecruitment: {
      on: { siteReopens: 'recruiting', followUp: 'activeNotRecruiting', complete: 'completed', ...stop },
    },
    activeNotRecruiting: { on: { siteReopens: 'recruiting', complete: 'completed', ...stop } },
    completed: { on: { reset: 'closedForRecruitment', archive: 'archived' } },
    cancelled: {
      on: {
        reset: [{ guard: 'aSiteIsOpen', target: 'onHold' }, { target: 'closedForRecruitment' }],
        archive: 'archived',
      },
    },
    archived: { type: 'final' },
  },
});
