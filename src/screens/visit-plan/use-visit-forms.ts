import { useMutation, useQuery } from '@tanstack/react-query';
import { ASSIGNABLE_TYPES } from '#domain/forms/form.ts';
import { mayViewForms } from '#domain/forms/rights.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { formTimingSchema, type FormTiming, type Visit } from '#domain/visits/visit.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { formListQuery } from '#services/forms.ts';
import { removeVisitForm, reorderVisitForms, setVisitForm } from '#services/visit-plan.ts';
import { toastError } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

export type VisitForm = Visit['formAssignments'][number];

interface GridForm {
  formId: string;
  name: string;
  isAssignable: boolean;
}

export interface VisitForms {
  /** Those that can be assigned, and those that were. Undefined while they load. */
  forms: GridForm[] | undefined;
  failure: { error: unknown; onRetry: () => unknown } | undefined;
  isBusy: boolean;
  assign: (visit: Visit, formId: string) => void;
  remove: (visit: Visit, formId: string) => void;
  move: (visit: Visit, from: number, to: number) => void;
}

export function useVisitForms(studyId: string, plan: readonly Visit[]): VisitForms {
  const enabled = useAccount().may(mayViewForms);
  const { data, error, isLoading, refetch } = useQuery({
    ...formListQuery({ studyId, isUsable: true, size: 1000 }),
    enabled,
  });
  const { mutate, isPending } = useMutation({
    mutationFn: (write: () => Promise<Visit>) => write(),
    networkMode: 'always',
    // One after another, so that forms take the order in which they were clicked.
    scope: { id: `visit-forms-${studyId}` },
    onError: (cause) => toastError(describeFailure(failureOf(cause))),
  });
  const forms = new Map<string, GridForm>();
  for (const { formId, formName } of plan.flatMap(({ formAssignments }) => formAssignments))
    forms.set(formId, { formId, name: formName, isAssignable: false });
  for (const { formId, name, formType } of data?.content ?? [])
    if (ASSIGNABLE_TYPES.includes(formType)) forms.set(formId, { formId, name, isAssignable: true });
  return {
    forms: isLoading ? undefined : [...forms.values()].toSorted((one, other) => one.name.localeCompare(other.name)),
    failure: error ? { error, onRetry: refetch } : undefined,
    isBusy: isPending,
    assign: (visit, formId) => mutate(() => setVisitForm(visit, { formId })),
    remove: (visit, formId) => mutate(() => removeVisitForm(visit, formId)),
    move: (visit, from, to) => {
      const ids = visit.formAssignments.map(({ formId }) => formId);
      mutate(() => reorderVisitForms(visit, ids.toSpliced(from, 1).toSpliced(to, 0, ids[from] ?? '')));
    },
  };
}

export function useFormTiming(visit: Visit, assigned: VisitForm, onClose: () => void): EditRecord<FormTiming> {
  const { formId } = assigned;
  const toSend = (values: FormTiming): Partial<FormTiming> =>
    values.assignmentType === 'RECURRING' ? values : { assignmentType: values.assignmentType };
  return useEditRecord<FormTiming>({
    draftName: `visit-form-${visit.visitId}-${formId}`,
    record: { values: { ...formTimingSchema.parse(assigned), repeatUnit: assigned.repeatUnit ?? 'weeks' }, version: 1 },
    faultsOf: (values) => {
      const given = Object.entries(values).filter(([, value]) => value !== null);
      return values.assignmentType === 'RECURRING' ? faultsIn(formTimingSchema, Object.fromEntries(given)) : [];
    },
    save: async ({ values }) => {
      await setVisitForm(visit, { ...toSend(values), formId });
      return { values, version: 1 };
    },
    onSaved: onClose,
    onClose,
  });
}
