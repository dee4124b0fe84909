import { useForm, type UseFormReturnType } from '@mantine/form';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { differingFields, pickFields } from '#domain/platform/changes.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useDraft } from './use-draft.ts';

export type Faults = NonNullable<Failure['errors']>;

/** The values that the typing started from, and the version of the record that they came from. */
export interface Baseline<Values> {
  values: Values;
  version: number;
}

export interface DraftForm<Values extends object> {
  form: UseFormReturnType<Values>;
  formId: string;
  baseline: Baseline<Values>;
  /** For an event handler, which may run before the next render. */
  currentBaseline: () => Baseline<Values>;
  isEdited: boolean;
  wasRestored: boolean;
  /** Shows every fault and focuses the first. */
  showFaults: (faults: Faults) => void;
  /** Starts again from `baseline`, keeping only `edits`. */
  rebase: (baseline: Baseline<Values>, edits?: Partial<Values>) => void;
}

interface StoredDraft<Values> {
  version: number;
  before: Partial<Values>;
  edits: Partial<Values>;
}

/** A draft keeps the version that it started from, so that a colleague's later edit is a conflict and not overwritten. */
function resume<Values>(opened: Baseline<Values>, draft: StoredDraft<Values> | null): Baseline<Values> {
  return draft ? { values: { ...opened.values, ...draft.before }, version: draft.version } : opened;
}

/** A fault in `contacts.0.name` shows on that input, or on whichever input holds it. */
function errorsOf(faults: Faults): Record<string, string> {
  const places = faults
    .toReversed()
    .flatMap((fault) =>
      fault.field.split('.').map((_, depth, parts) => [parts.slice(0, depth + 1).join('.'), describeFailure(fault)]),
    );
  return Object.fromEntries(places) as Record<string, string>;
}

/** A form whose unsaved typing is kept on the server under `draftName`. */
export function useDraftForm<Values extends object>(
  draftName: string,
  opened: Baseline<Values>,
  editedFields: (base: Values, values: Values) => (keyof Values)[] = differingFields,
): DraftForm<Values> {
  // Loaded with the form, so that its dialogs never suspend it.
  useTranslation('editing');
  const draft = useDraft(draftName);
  const restored = draft.restored as StoredDraft<Values> | null;
  const [{ baseline, wasRestored }, setOrigin] = useState({
    baseline: resume(opened, restored),
    wasRestored: restored !== null,
  });
  const latestBaseline = useRef(baseline);
  const form = useForm<Values>({
    initialValues: { ...baseline.values, ...restored?.edits },
    onValuesChange: (values) => {
      const { values: base, version } = latestBaseline.current;
      const edited = editedFields(base, values);
      draft.keep(
        edited.length > 0 ? { version, before: pickFields(base, edited), edits: pickFields(values, edited) } : null,
      );
    },
  });
  const formId = `form-${draftName}`;
  return {
    form,
    formId,
    baseline,
    currentBaseline: () => latestBaseline.current,
    wasRestored,
    isEdited: editedFields(baseline.values, form.values).length > 0,
    showFaults: (faults) => {
      flushSync(() => form.setErrors(errorsOf(faults)));
      document.getElementById(formId)?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    },
    rebase: (next, edits) => {
      latestBaseline.current = next;
      setOrigin({ baseline: next, wasRestored: false });
      form.setValues({ ...next.values, ...edits });
      form.clearErrors();
      if (!edits) draft.discard();
    },
  };
}
