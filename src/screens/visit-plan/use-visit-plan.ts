import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { FailedCall, failureOf } from '#domain/platform/failure.ts';
import { differingFields, isSameValue } from '#domain/platform/changes.ts';
import { draftFaults, draftOf, plannedOf, type VisitDraft } from '#domain/visits/visit-draft.ts';
import type { Visit } from '#domain/visits/visit.ts';
import { deleteVisit, markAsBaseline, planQuery, updateVisit, visitTagsQuery } from '#services/visit-plan.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type Edit, type EditRecord } from '../shared/use-edit-record.ts';

export const usePlan = (studyId: string): UseQueryResult<Visit[]> => useQuery(planQuery(studyId));
export const useVisitTags = (): string[] => useQuery(visitTagsQuery).data ?? [];

/** The subject of each is a visit's id and its name. */
export function usePlanActions(studyId: string): Record<'remove' | 'baseline', ConfirmAction> {
  const { t } = useTranslation('visit-plan');
  return {
    remove: useConfirmAction(async ([visitId = '']) => {
      await deleteVisit({ studyId, visitId });
      toastSuccess(t('remove.done'));
    }),
    baseline: useConfirmAction(async ([visitId = '']) => {
      await markAsBaseline({ studyId, visitId });
      toastSuccess(t('baseline.done'));
    }),
  };
}

const asRecord = (visit: Visit): Baseline<VisitDraft> => ({ values: draftOf(visit), version: visit.version });

/** A colleague's changes to other fields are kept, and one to the same field becomes a choice. */
async function saveMerging(
  studyId: string,
  opened: VisitDraft,
  { values, changes, version }: Edit<VisitDraft>,
): Promise<Visit> {
  try {
    return await updateVisit(studyId, plannedOf(values), version);
  } catch (error) {
    const failure = failureOf(error);
    if (failure.code !== 'VisitChanged') throw error;
    const current = asRecord(failure.current as Visit);
    const merged = { ...current.values, ...changes };
    if (differingFields(opened, current.values).some((field) => !isSameValue(merged[field], current.values[field])))
      throw new FailedCall({ status: failure.status, code: 'EditConflict' });
    return updateVisit(studyId, plannedOf(merged), current.version);
  }
}

export function useVisitEdit(visit: Visit, others: readonly Visit[], onClose: () => void): EditRecord<VisitDraft> {
  const edit: EditRecord<VisitDraft> = useEditRecord({
    draftName: `visit-${visit.visitId}`,
    record: asRecord(visit),
    faultsOf: (values) => draftFaults(others, [values]).flat(),
    save: async (typed) => asRecord(await saveMerging(visit.studyId, edit.currentBaseline().values, typed)),
    onSaved: onClose,
    onClose,
  });
  return edit;
}
