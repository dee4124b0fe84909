import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { pickFields } from '#domain/platform/changes.ts';
import {
  newTherapyValues,
  toTherapyInput,
  toTherapyValues,
  typedTherapyFaults,
  type TherapyValues,
} from '#domain/therapies/form-values.ts';
import { therapyChangesSchema, type Therapy } from '#domain/therapies/therapy.ts';
import { deleteTherapy, drugsQuery, saveTherapy, therapiesQuery } from '#services/therapies.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useFeature } from '../session/use-feature.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';
import { useToday } from '../shared/use-today.ts';

const SEARCH_AFTER_MS = 300;

export const useTherapies = (participantId: string): UseQueryResult<Therapy[]> =>
  useQuery(therapiesQuery(participantId));

/** A failed search offers nothing: free text is always allowed. */
export function useDrugSearch(typed: string): { names: string[]; isSearching: boolean; hasFailed: boolean } {
  const { i18n } = useTranslation();
  const [term] = useDebouncedValue(typed.trim(), SEARCH_AFTER_MS);
  const { data = [], isFetching, isError } = useQuery(drugsQuery(term, i18n.language === 'fr' ? 'fr' : 'en'));
  return { names: data, isSearching: isFetching, hasFailed: isError };
}

export function useEditTherapy(
  participantId: string,
  therapy: Therapy | undefined,
  addsAnother: boolean,
  onClose: () => void,
): EditRecord<TherapyValues> {
  const { t } = useTranslation('profile');
  const today = useToday();
  const allowsFraction = useFeature('decimal-doses');
  return useEditRecord<TherapyValues>({
    draftName: therapy ? `therapy.${therapy.therapyId}` : `new-therapy.${participantId}`,
    record: therapy
      ? { values: toTherapyValues(therapy), version: therapy.version }
      : { values: newTherapyValues(today), version: 0 },
    faultsOf: (values) => typedTherapyFaults(values, allowsFraction || toTherapyInput(values).dose === therapy?.dose),
    save: async ({ values, changes, version, idempotencyKey }) => {
      const fields = therapyChangesSchema.parse(toTherapyInput(values));
      const body = therapy
        ? {
            ...pickFields(fields, Object.keys(changes) as (keyof TherapyValues)[]),
            therapyId: therapy.therapyId,
            version,
          }
        : fields;
      const saved = await saveTherapy({ params: { participantId }, body, idempotencyKey });
      return therapy
        ? { values: toTherapyValues(saved), version: saved.version }
        : { values: newTherapyValues(), version: 0 };
    },
    onSaved: () => addsAnother || onClose(),
    onClose,
    savedMessage: t(therapy ? 'therapies.updated' : 'therapies.added'),
  });
}

export function useDeleteTherapy(participantId: string, onDeleted: () => void): ConfirmAction {
  const { t } = useTranslation('profile');
  return useConfirmAction(async ([therapyId = '']) => {
    await deleteTherapy(participantId, therapyId);
    toastSuccess(t('therapies.deleted'));
    onDeleted();
  });
}
