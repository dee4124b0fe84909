import { useForm, type UseFormReturnType } from '@mantine/form';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { editedFields, readForm, type FormValues } from '#domain/participants/form-values.ts';
import type { ParticipantChanges } from '#domain/participants/participant-input.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { useDraft } from '../../shared/use-draft.ts';
import { useToday } from '../../shared/use-today.ts';

export type Form = UseFormReturnType<FormValues>;
export type SaveAs = 'lead' | 'complete';

/** The values that the typing started from, and the version of the record that they came from. */
export interface Baseline {
  values: FormValues;
  version: number;
}

export interface ParticipantForm {
  form: Form;
  formId: string;
  baseline: Baseline;
  /** For an event handler, which may run before the next render. */
  currentBaseline: () => Baseline;
  isEdited: boolean;
  wasRestored: boolean;
  /** Shows every fault and focuses the first. */
  validate: (as: SaveAs, further?: NonNullable<Failure['errors']>) => boolean;
  showFaults: (faults: NonNullable<Failure['errors']>) => void;
  typedValues: () => ParticipantChanges;
  /** Starts again from `baseline`, keeping only `edits`. */
  rebase: (baseline: Baseline, edits?: Partial<FormValues>) => void;
}

interface StoredDraft {
  version: number;
  before: Partial<FormValues>;
  edits: Partial<FormValues>;
}

export const pickValues = (values: FormValues, names: readonly (keyof FormValues)[]): Partial<FormValues> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

/** A draft keeps the version that it started from, so that a colleague's later edit is a conflict and not overwritten. */
function resume(opened: Baseline, draft: StoredDraft | null): Baseline {
  return draft ? { values: { ...opened.values, ...draft.before }, version: draft.version } : opened;
}

export function useParticipantForm(draftName: string, opened: Baseline): ParticipantForm {
  const today = useToday();
  const draft = useDraft(draftName);
  const restored = draft.restored as StoredDraft | null;
  const [{ baseline, wasRestored }, setOrigin] = useState({
    baseline: resume(opened, restored),
    wasRestored: restored !== null,
  });
  const latestBaseline = useRef(baseline);
  const form = useForm<FormValues>({
    initialValues: { ...baseline.values, ...restored?.edits },
    onValuesChange: (values) => {
      const { values: base, version } = latestBaseline.current;
      const edited = editedFields(base, values);
      draft.keep(
        edited.length > 0 ? { version, before: pickValues(base, edited), edits: pickValues(values, edited) } : null,
      );
    },
  });
  const read = (as: SaveAs): ReturnType<typeof readForm> => readForm(form.getValues(), today, as);
  const formId = `form-${draftName}`;
  const showFaults: ParticipantForm['showFaults'] = (faults) => {
    flushSync(() =>
      form.setErrors(
        Object.fromEntries(faults.map((fault) => [fault.field.split('.')[0] ?? '', describeFailure(fault)])),
      ),
    );
    document.getElementById(formId)?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  };
  return {
    form,
    formId,
    baseline,
    currentBaseline: () => latestBaseline.current,
    wasRestored,
    isEdited: editedFields(baseline.values, form.values).length > 0,
    showFaults,
    typedValues: () => read('lead').changes,
    validate: (as, further = []) => {
      const faults = [...further, ...read(as).faults];
      showFaults(faults);
      return faults.length === 0;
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
