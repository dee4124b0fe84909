import type { Chart, ChartTransition } from '#machines/registry/chart.ts';
import { simulationMachine } from '#machines/workflows/charts/simulation.ts';
import { choicesAfter, stateAfter, stepsOf } from '#machines/workflows/charts/walk.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface Simulation {
  activeState: string;
  choices: ChartTransition[];
  steps: ChartTransition[];
  hasEnded: boolean;
  take: (transitionId: string) => void;
  /** Undefined while they are not possible. */
  stepBack: (() => void) | undefined;
  restart: (() => void) | undefined;
}

export function useSimulation(chart: Chart): Simulation {
  const [state, send] = useWorkflow(simulationMachine, { input: { chart } });
  const { trail } = state.context;
  const offer = (type: 'stepBack' | 'restart'): (() => void) | undefined =>
    state.can({ type }) ? () => send({ type }) : undefined;
  return {
    activeState: stateAfter(chart, trail),
    choices: choicesAfter(chart, trail),
    steps: stepsOf(chart, trail),
    hasEnded: state.matches('ended'),
    take: (transitionId) => send({ type: 'take', transitionId }),
    stepBack: offer('stepBack'),
    restart: offer('restart'),
  };
}
