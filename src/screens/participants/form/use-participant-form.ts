import type { UseFormReturnType } from '@mantine/form';
import { editedFields, readForm, type FormValues } from '#domain/participants/form-values.ts';
import type { ParticipantChanges } from '#domain/participants/participant-input.ts';
import { useDraftForm, type Baseline, type DraftForm, type Faults } from '../../shared/use-draft-form.ts';
import { useToday } from '../../shared/use-today.ts';

export type Form = UseFormReturnType<FormValues>;
export type SaveAs = 'lead' | 'complete';

export interface ParticipantForm extends DraftForm<FormValues> {
  /** Shows every fault and focuses the first. */
  validate: (as: SaveAs, further?: Faults) => boolean;
  typedValues: () => ParticipantChanges;
}

export function useParticipantForm(draftName: string, opened: Baseline<FormValues>): ParticipantForm {
  const today = useToday();
  const editor = useDraftForm(draftName, opened, editedFields);
  const read = (as: SaveAs): ReturnType<typeof readForm> => readForm(editor.form.getValues(), today, as);
  return {
    ...editor,
    typedValues: () => read('lead').changes,
    validate: (as, further = []) => {
      const faults = [...further, ...read(as).faults];
      editor.showFaults(faults);
      return faults.length === 0;
    },
  };
}
