import { setup } from 'xstate';

export type VisitEvent = 'schedule' | 'clearDate' | 'complete' | 'cancel' | 'miss' | 'correct' | 'correctDate';

/** One person's visit. Completed and Cancelled are left only by an audited correction. */
export const visitStatusLifecycle = setup({
  types: { events: {} as { [Type in VisitEvent]: { type: Type } }[VisitEvent] },
}).createMachine({
  id: 'visitStatus',
  initial: 'unscheduled',
  states: {
    unscheduled: { on: { schedule: 'scheduled' } },
    scheduled: {
      on: {
        schedule: 'scheduled',
        clearDate: 'unscheduled',
        complete: 'completed',
        cancel: 'cancelled',
        miss: 'missed',
      },
    },
    missed: { on: { schedule: 'scheduled', complete: 'completed', cancel: 'cancelled' } },
    completed: { on: { correct: 'scheduled', correctDate: 'completed' } },
    cancelled: { on: { correct: 'scheduled' } },
  },
});
