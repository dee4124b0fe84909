import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { differingFields, isSameValue, pickFields } from '#domain/platform/changes.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { editRecordMachine } from '#machines/workflows/shared/edit-record.ts';
import { Attempt } from '#services/attempt.ts';
import { refreshRecords } from '#services/query-client.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useDraftForm, type Baseline, type DraftForm, type Faults } from './use-draft-form.ts';
import { useLeaveGuard, type Leaving } from './use-leave-guard.ts';
import { useWorkflow } from './use-workflow.ts';

export interface Edit<Values> {
  values: Values;
  /** The fields that were typed in. */
  changes: Partial<Values>;
  /** The version that the typing started from. */
  version: number;
  /** The same for every try of the same edit. */
  idempotencyKey: string;
}

interface EditOptions<Values, Saved> {
  draftName: string;
  /** The latest that the server has shown. A new record has version 0. */
  record: Baseline<Values>;
  faultsOf: (values: Values) => Faults;
  save: (edit: Edit<Values>) => Promise<Saved>;
  onSaved?: (saved: Saved) => void;
  /** Without it, the form is a page of its own, and offers only to discard the changes. */
  onClose?: () => void;
  savedMessage?: string;
}

export interface EditRecord<Values extends object> extends DraftForm<Values> {
  state: SnapshotFrom<typeof editRecordMachine>;
  isNew: boolean;
  canClose: boolean;
  leaving: Leaving;
  conflicts: { field: keyof Values & string; theirs: unknown; yours: unknown }[];
  save: () => void;
  /** Saves again over the colleague's version, giving up the edits to `theirFields`. */
  resolve: (theirFields: readonly string[]) => void;
  keepEditing: () => void;
  discardEdits: () => void;
}

export function useEditRecord<Values extends object, Saved extends Baseline<Values> = Baseline<Values>>(
  options: EditOptions<Values, Saved>,
): EditRecord<Values> {
  const { t } = useTranslation('editing');
  const { record, onClose } = options;
  const editor = useDraftForm(options.draftName, record);
  const [attempt] = useState(() => new Attempt());
  const edited = (): (keyof Values & string)[] =>
    differingFields(editor.currentBaseline().values, editor.form.getValues());
  const sendEdits = async (): Promise<void> => {
    const values = editor.form.getValues();
    const { version } = editor.currentBaseline();
    try {
      const saved = await options.save({
        values,
        changes: pickFields(values, edited()),
        version,
        idempotencyKey: attempt.keyFor([version, values]),
      });
      attempt.finish();
      editor.rebase(saved);
      toastSuccess(options.savedMessage ?? t('saved'));
      options.onSaved?.(saved);
    } catch (error) {
      const { code, errors = [] } = failureOf(error);
      if (code === 'EditConflict') await refreshRecords();
      editor.showFaults(errors);
      throw error;
    }
  };
  const [state, send] = useWorkflow(editRecordMachine.provide({ actors: { save: fromPromise(sendEdits) } }));

  const findConflicts = (): EditRecord<Values>['conflicts'] => {
    const typed = editor.form.getValues();
    const theirs = differingFields(editor.currentBaseline().values, record.values);
    return edited()
      .filter((field) => theirs.includes(field) && !isSameValue(typed[field], record.values[field]))
      .map((field) => ({ field, theirs: record.values[field], yours: typed[field] }));
  };
  const rebaseKeeping = (fields: (keyof Values & string)[]): void =>
    editor.rebase(record, pickFields(editor.form.getValues(), fields));
  const catchUp = useEffectEvent((version: number) => {
    const isBehind = version > editor.currentBaseline().version && state.matches('editing');
    if (isBehind && findConflicts().length === 0) rebaseKeeping(edited());
  });
  // The record can change under the form, as when a button beside it acts. A restored draft keeps its notice until then.
  const openedAt = useRef(record.version);
  useEffect(() => {
    if (record.version !== openedAt.current) catchUp(record.version);
  }, [record.version]);

  const discardEdits = (): void => editor.rebase(record);
  return {
    ...editor,
    state,
    isNew: record.version === 0,
    canClose: onClose !== undefined,
    leaving: useLeaveGuard(editor.isEdited, () => onClose?.(), discardEdits),
    conflicts: state.matches('conflict') ? findConflicts() : [],
    save: () => {
      const faults = options.faultsOf(editor.form.getValues());
      editor.showFaults(faults);
      if (faults.length === 0) send({ type: 'save' });
    },
    resolve: (theirFields) => {
      rebaseKeeping(edited().filter((field) => !theirFields.includes(field)));
      send({ type: 'resolve' });
    },
    keepEditing: () => send({ type: 'edit' }),
    discardEdits,
  };
}
