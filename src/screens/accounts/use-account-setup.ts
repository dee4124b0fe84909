import { useForm, type UseFormReturnType } from '@mantine/form';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { accountSetupMachine } from '#machines/workflows/users/account-setup.ts';
import type { Faults } from '../shared/use-draft-form.ts';
import { useWhenDone } from '../shared/use-when-done.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

interface SetupOptions<Found, Values, Saved> {
  /** What the page must learn before it shows its form, and the values that this fills in. */
  open: () => Promise<{ found: Found; values?: Partial<Values> }>;
  initialValues: Values;
  faultsOf: (values: Values, found: Found) => Faults;
  save: (values: Values, found: Found) => Promise<Saved>;
  onFinished: (saved: Saved) => void;
}

export interface SetupSteps {
  state: SnapshotFrom<typeof accountSetupMachine>;
  submit: () => void;
  retry: () => void;
}

export interface AccountSetup<Found, Values extends object> extends SetupSteps {
  found: Found | undefined;
  form: UseFormReturnType<Values>;
}

/** Unlike other forms it keeps no draft, because it holds passwords. */
export function useAccountSetup<Found, Values extends object, Saved>(
  options: SetupOptions<Found, Values, Saved>,
): AccountSetup<Found, Values> {
  const [found, setFound] = useState<Found>();
  const [outcome] = useState(() => new Map<'saved', Saved>());
  const form = useForm<Values>({ initialValues: options.initialValues });
  const showFaults = (faults: Faults): void => {
    flushSync(() =>
      form.setErrors(Object.fromEntries(faults.toReversed().map((fault) => [fault.field, describeFailure(fault)]))),
    );
    document.querySelector<HTMLElement>('form [aria-invalid="true"]')?.focus();
  };
  const [state, send, actor] = useWorkflow(
    accountSetupMachine.provide({
      actors: {
        checkLink: fromPromise(async () => {
          const opened = await options.open();
          setFound(opened.found);
          if (opened.values) form.setValues(opened.values);
        }),
        save: fromPromise(async () => {
          try {
            outcome.set('saved', await options.save(form.getValues(), found as Found));
          } catch (error) {
            showFaults(failureOf(error).errors ?? []);
            throw error;
          }
        }),
      },
    }),
  );
  useWhenDone(actor, () => options.onFinished(outcome.get('saved') as Saved));
  return {
    state,
    found,
    form,
    retry: () => send({ type: 'retry' }),
    submit: () => {
      const faults = options.faultsOf(form.getValues(), found as Found);
      showFaults(faults);
      if (faults.length === 0) send({ type: 'submit' });
    },
  };
}
