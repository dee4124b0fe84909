import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { diaryFieldsSchema, type DiaryFields } from '#domain/diaries/diary.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { addDiary, diariesQuery, stopDiary, type StudyDiaries } from '#services/diaries.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

/** The subject of `stop` is a diary's id and its name. */
export function useDiaries(studyId: string): { query: UseQueryResult<StudyDiaries>; stop: ConfirmAction } {
  return {
    query: useQuery(diariesQuery(studyId)),
    stop: useConfirmAction(async ([diaryId = '']) => {
      await stopDiary(studyId, diaryId);
    }),
  };
}

type DiaryValues = Omit<DiaryFields, 'periods'> & { periods: number | '' };

const fieldsOf = (values: DiaryValues): DiaryFields => ({
  ...values,
  periods: values.periods === '' ? null : values.periods,
});

export function useNewDiary(studyId: string, formId: string, onClose: () => void): EditRecord<DiaryValues> {
  return useEditRecord<DiaryValues>({
    draftName: `diary-${studyId}`,
    record: { values: { formId, frequency: 'DAILY', startsAtStep: 'ENROLMENT', periods: '' }, version: 0 },
    faultsOf: (values) => faultsIn(diaryFieldsSchema, fieldsOf(values)),
    save: async ({ values, idempotencyKey }) => {
      await addDiary(studyId, fieldsOf(values), idempotencyKey);
      return { values, version: 1 };
    },
    onSaved: onClose,
    onClose,
  });
}
