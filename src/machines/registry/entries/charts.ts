import { cardMoveMachine } from '../../workflows/boards/card-move.ts';
import { simulationMachine } from '../../workflows/charts/simulation.ts';
import { chartOf } from '../chart.ts';
import { register } from '../entry.ts';

export const simulation = register(simulationMachine, {
  kind: 'workflow',
  starts: { 'the Simulate tab of "Move a card" is open': { chart: chartOf(cardMoveMachine) } },
  // No loop among them, so that the trail, and with it the number of paths, has an end.
  events: {
    take: {
      '"Move the card"': { transitionId: 'idle/event:move/0' },
      '"the role may not"': { transitionId: 'checking/always:/0' },
      '"it is an enrolment"': { transitionId: 'checking/always:/3' },
    },
  },
});
