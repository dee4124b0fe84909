import { useTranslation } from 'react-i18next';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { editedFields, toFormValues, type FormValues } from '#domain/participants/form-values.ts';
import { FIELD_NAMES, sameValue, type FieldName, type Participant } from '#domain/participants/participant.ts';
import { pickFields } from '#domain/platform/changes.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { editParticipantMachine } from '#machines/workflows/shared/edit-record.ts';
import { updateParticipant } from '#services/participants.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { describeValue } from '../describe-value.ts';
import { useParticipantForm, type ParticipantForm, type SaveAs } from '../form/use-participant-form.ts';
import type { Baseline } from '../../shared/use-draft-form.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';

interface Conflict {
  field: FieldName;
  label: string;
  theirs: string;
  yours: string;
}

export interface EditParticipant {
  state: SnapshotFrom<typeof editParticipantMachine>;
  editor: ParticipantForm;
  conflicts: Conflict[];
  save: (as: SaveAs) => void;
  /** Saves again over the colleague's version, giving up the edits to `theirFields`. */
  resolve: (theirFields: readonly string[]) => void;
  keepEditing: () => void;
  discardEdits: () => void;
}

const baselineOf = (participant: Participant): Baseline<FormValues> => ({
  values: toFormValues(participant),
  version: participant.version,
});

/** `participant` is the latest that the server has shown; the form remembers the version that its typing started from. */
export function useEditParticipant(participant: Participant): EditParticipant {
  const { t, i18n } = useTranslation(['participants', 'common']);
  const editor = useParticipantForm(`participant.${participant.participantId}`, baselineOf(participant));
  const edited = (): (keyof FormValues)[] => editedFields(editor.currentBaseline().values, editor.form.getValues());
  const sendEdits = async (): Promise<void> => {
    const typed = editor.typedValues();
    const names = edited();
    // Unticking "deceased" with no score typed leaves the server to restore the earlier one.
    const restoresScore = names.includes('deceased') && !typed.deceased && typed.ecogScore === null;
    const sent = FIELD_NAMES.filter((name) => names.includes(name) && !(restoresScore && name === 'ecogScore'));
    try {
      const changes = Object.fromEntries(sent.map((name) => [name, typed[name]]));
      editor.rebase(
        baselineOf(await updateParticipant(participant.participantId, editor.currentBaseline().version, changes)),
      );
      toastSuccess(t('toasts.participantUpdated'));
    } catch (error) {
      editor.showFaults(failureOf(error).errors ?? []);
      throw error;
    }
  };
  const [state, send] = useWorkflow(editParticipantMachine.provide({ actors: { save: fromPromise(sendEdits) } }));
  const latest = baselineOf(participant);
  const findConflicts = (): Conflict[] => {
    const typed = editor.typedValues();
    const theirs = editedFields(editor.baseline.values, latest.values);
    const both = editedFields(editor.baseline.values, editor.form.values).filter((name) => theirs.includes(name));
    return FIELD_NAMES.filter((field) => both.includes(field) && !sameValue(typed[field], participant[field])).map(
      (field) => ({
        field,
        label: t(`fields.${field}`),
        theirs: describeValue(t, i18n.language, field, participant[field]),
        yours: describeValue(t, i18n.language, field, typed[field]),
      }),
    );
  };
  return {
    state,
    editor,
    conflicts: state.matches('conflict') ? findConflicts() : [],
    save: (as) => {
      if (editor.validate(as)) send({ type: 'save' });
    },
    resolve: (theirFields) => {
      const kept = edited().filter((name) => !theirFields.includes(name));
      editor.rebase(latest, pickFields(editor.form.getValues(), kept));
      send({ type: 'resolve' });
    },
    keepEditing: () => send({ type: 'edit' }),
    discardEdits: () => editor.rebase(latest),
  };
}
