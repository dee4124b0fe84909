import { useEffect, useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { UndoneImport } from '#contract/imports.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { confirmActionMachine } from '#machines/workflows/shared/confirm-action.ts';
import { useWorkflow } from '../shared/use-workflow.ts';
import { undoImport } from '#services/imports.ts';
import { toastError } from '#ui/toasts.ts';

export interface UndoWorkflow {
  state: SnapshotFrom<typeof confirmActionMachine>;
  ask: (batchId: string) => void;
  reason: string;
  setReason: (reason: string) => void;
  confirm: () => void;
  cancel: () => void;
  outcome: (UndoneImport & { batchId: string }) | undefined;
  dismissOutcome: () => void;
}

export function useUndoImport(): UndoWorkflow {
  const [reason, setReason] = useState('');
  const [outcome, setOutcome] = useState<UndoWorkflow['outcome']>();
  const [state, send, actor] = useWorkflow(
    confirmActionMachine.provide({
      actors: {
        act: fromPromise(async ({ input: [batchId = ''] }) =>
          setOutcome({ ...(await undoImport(batchId, reason)), batchId }),
        ),
      },
    }),
  );
  useEffect(() => {
    const failures = actor.on('failed', ({ failure }) => toastError(describeFailure(failure)));
    return () => failures.unsubscribe();
  }, [actor]);
  return {
    state,
    outcome,
    ask: (batchId) => {
      // The reason stays for another try at the same batch.
      if (batchId !== state.context.subject[0]) setReason('');
      send({ type: 'ask', subject: [batchId] });
    },
    reason,
    setReason,
    confirm: () => send({ type: 'confirm' }),
    cancel: () => send({ type: 'cancel' }),
    dismissOutcome: () => setOutcome(undefined),
  };
}
