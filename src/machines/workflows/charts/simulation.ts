import { assign, setup } from 'xstate';
import type { Chart } from '../../registry/chart.ts';
import { choicesAfter } from './walk.ts';

/** A walk through a chart. It never runs the charted machine, so no action or call of that machine can write. */
export const simulationMachine = setup({
  types: {
    input: {} as { chart: Chart },
    context: {} as { chart: Chart; trail: string[] },
    events: {} as { type: 'take'; transitionId: string } | { type: 'stepBack' } | { type: 'restart' },
  },
  guards: {
    isPossible: ({ context: { chart, trail }, event }) =>
      event.type === 'take' && choicesAfter(chart, trail).some(({ id }) => id === event.transitionId),
    hasNoSteps: ({ context }) => context.trail.length === 0,
    hasNoWayOn: ({ context: { chart, trail } }) => choicesAfter(chart, trail).length === 0,
  },
  actions: {
    addStep: assign({
      trail: ({ context: { trail }, event }) => (event.type === 'take' ? [...trail, event.transitionId] : trail),
    }),
    dropStep: assign({ trail: ({ context }) => context.trail.slice(0, -1) }),
    dropTrail: assign({ trail: [] }),
  },
}).createMachine({
  id: 'simulation',
  context: ({ input }) => ({ chart: input.chart, trail: [] }),
  initial: 'atStart',
  states: {
    atStart: { on: { take: { guard: 'isPossible', target: 'underWay', actions: 'addStep' } } },
    underWay: {
      always: [
        { guard: 'hasNoSteps', target: 'atStart' },
        { guard: 'hasNoWayOn', target: 'ended' },
      ],
      on: {
        take: { guard: 'isPossible', actions: 'addStep' },
        stepBack: { actions: 'dropStep' },
        restart: { target: 'atStart', actions: 'dropTrail' },
      },
    },
    ended: {
      on: {
        stepBack: { target: 'underWay', actions: 'dropStep' },
        restart: { target: 'atStart', actions: 'dropTrail' },
      },
    },
  },
});
