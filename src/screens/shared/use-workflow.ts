import { useMachine } from '@xstate/react';
import { inspect } from '#machines/inspection/tap.ts';

/** `useMachine`, in sight of the inspector. */
export const useWorkflow: typeof useMachine = (machine, ...[options]) =>
  useMachine(machine, ...([{ ...options, inspect }] as unknown as [never]));
