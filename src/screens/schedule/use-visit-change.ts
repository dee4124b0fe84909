import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { changeVisitMachine, type Overrides } from '#machines/workflows/visits/change-visit.ts';
import { Attempt } from '#services/attempt.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface VisitChange<Values> {
  state: SnapshotFrom<typeof changeVisitMachine>;
  send: ActorRefFrom<typeof changeVisitMachine>['send'];
  values: Values;
  change: (changes: Partial<Values>) => void;
  errorOf: (field: string) => string | undefined;
}

interface Options<Values> {
  initial: Values;
  /** The record's, as it now stands. */
  version: number;
  save: (values: Values, sent: Overrides & { version: number }, idempotencyKey: string) => Promise<void>;
  onClose: () => void;
}

/** The version that the dialog opened on is sent, until the person has been told of a colleague's change. */
export function useVisitChange<Values extends object>({
  initial,
  version,
  save,
  onClose,
}: Options<Values>): VisitChange<Values> {
  const { t } = useTranslation('schedule');
  const [values, setValues] = useState(initial);
  const [opened, setOpened] = useState<number | undefined>(version);
  const [attempt] = useState(() => new Attempt());
  const saving = fromPromise<void, Overrides>(async ({ input }) => {
    const sent = { ...input, version: opened ?? version };
    try {
      await save(values, sent, attempt.keyFor([values, sent]));
    } catch (error) {
      if (failureOf(error).code.endsWith('Changed')) setOpened(undefined);
      throw error;
    }
    toastSuccess(t('saved'));
  });
  const [state, send, actor] = useWorkflow(changeVisitMachine.provide({ actors: { save: saving } }));
  useWhenDone(actor, onClose);
  return {
    state,
    send,
    values,
    change: (changes) => setValues((before) => ({ ...before, ...changes })),
    errorOf: (name) => {
      const fault = state.context.failure?.errors?.find(({ field }) => field === name);
      return fault && describeFailure(fault);
    },
  };
}
