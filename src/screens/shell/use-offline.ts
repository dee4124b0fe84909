import { useWindowEvent } from '@mantine/hooks';
import { fromPromise } from 'xstate';
import { NO_ANSWER } from '#domain/platform/connection-events.ts';
import { connectionMachine } from '#machines/workflows/session/connection.ts';
import { catchUp, probeServer } from '#services/connection.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

const machine = connectionMachine.provide({ actors: { probe: fromPromise(probeServer) }, actions: { catchUp } });

export function useOffline(): boolean {
  const [state, send] = useWorkflow(machine);
  const doubt = (): void => send({ type: 'doubt' });
  useWindowEvent(NO_ANSWER, doubt);
  useWindowEvent('offline', doubt);
  return state.hasTag('offline');
}
