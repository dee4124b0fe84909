import { assign, setup } from 'xstate';
import {
  obstacleToEnrolment,
  type EnrolmentEvent,
  type EnrolmentFacts,
  type EnrolmentState,
} from '#domain/boards/enrolment.ts';

const decisionFrom = (previousState: EnrolmentState) =>
  ({
    enrol: { guard: 'mayBeEnrolled', target: 'enrolled' },
    markNotEnrolled: { target: 'notEnrolled', actions: { type: 'rememberColumn', params: { previousState } } },
  }) as const;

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
  actions: { rememberColumn: assign((_, column: { previousState: EnrolmentState }) => column) },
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
    lead: { on: { contact: 'contacted', prescreen: 'prescreening', screen: 'screening', ...decisionFrom('lead') } },
    contacted: {
      on: { returnToLead: 'lead', prescreen: 'prescreening', screen: 'screening', ...decisionFrom('contacted') },
    },
    prescreening: {
      on: { returnToLead: 'lead', contact: 'contacted', screen: 'screening', ...decisionFrom('prescreening') },
    },
    screening: {
      on: { returnToLead: 'lead', contact: 'contacted', prescreen: 'prescreening', ...decisionFrom('screening') },
    },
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
