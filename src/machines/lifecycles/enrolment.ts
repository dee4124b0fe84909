import { setup } from 'xstate';
import { obstacleToEnrolment, type EnrolmentEvent, type EnrolmentFacts } from '#domain/boards/enrolment.ts';

const decision = {
  enrol: { guard: 'mayBeEnrolled', target: 'enrolled' },
  markNotEnrolled: 'notEnrolled',
} as const;

/** One person's way into one study. Enrolled and Not enrolled are left only by an audited correction. */
export const enrolmentLifecycle = setup({
  types: {
    context: {} as EnrolmentFacts,
    input: {} as Partial<EnrolmentFacts> | undefined,
    events: {} as { [Type in EnrolmentEvent]: { type: Type } }[EnrolmentEvent],
  },
  guards: {
    mayBeEnrolled: ({ context }) => obstacleToEnrolment(context) === undefined,
    cameFromScreening: ({ context }) => context.previousState === 'screening',
    cameFromPrescreening: ({ context }) => context.previousState === 'prescreening',
    cameFromContacted: ({ context }) => context.previousState === 'contacted',
  },
}).createMachine({
  id: 'enrolment',
  context: ({ input }) => ({
    incomplete: false,
    deceased: false,
    screeningFailure: false,
    previousState: null,
    ...input,
  }),
  initial: 'lead',
  states: {
    lead: { on: { contact: 'contacted', prescreen: 'prescreening', screen: 'screening', ...decision } },
    contacted: { on: { returnToLead: 'lead', prescreen: 'prescreening', screen: 'screening', ...decision } },
    prescreening: { on: { returnToLead: 'lead', contact: 'contacted', screen: 'screening', ...decision } },
    screening: { on: { returnToLead: 'lead', contact: 'contacted', prescreen: 'prescreening', ...decision } },
    enrolled: { on: { correctEnrolment: 'screening' } },
    notEnrolled: {
      on: {
        clearNotEnrolled: [
          { guard: 'cameFromScreening', target: 'screening' },
          { guard: 'cameFromPrescreening', target: 'prescreening' },
          { guard: 'cameFromContacted', target: 'contacted' },
          { target: 'lead' },
        ],
      },
    },
  },
});
