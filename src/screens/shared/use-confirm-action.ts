import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import { describeFailure } from '#i18n/describe-failure.ts';
import { confirmActionMachine } from '#machines/workflows/shared/confirm-action.ts';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { toastError } from '#ui/toasts.ts';
import { useWorkflow } from './use-workflow.ts';

export interface ConfirmAction {
  subject: string[];
  ask: (subject: string[]) => void;
  dialog: Confirmation;
}

export function useConfirmAction(act: (subject: string[]) => Promise<void> | void): ConfirmAction {
  const [state, send, actor] = useWorkflow(
    confirmActionMachine.provide({ actors: { act: fromPromise(async ({ input }) => act(input)) } }),
  );
  useEffect(() => {
    const subscription = actor.on('failed', ({ failure }) => toastError(describeFailure(failure)));
    return () => subscription.unsubscribe();
  }, [actor]);
  return {
    subject: state.context.subject,
    ask: (subject) => send({ type: 'ask', subject }),
    dialog: {
      opened: state.hasTag('open'),
      busy: state.matches('acting'),
      onConfirm: () => send({ type: 'confirm' }),
      onCancel: () => send({ type: 'cancel' }),
    },
  };
}
