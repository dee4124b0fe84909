import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Study } from '#contract/studies.ts';
import { differingFields, pickFields } from '#domain/platform/changes.ts';
import { check, type FieldFault } from '#domain/platform/faults.ts';
import { studyFaults } from '#domain/studies/rules.ts';
import { studyChangesSchema } from '#domain/studies/study-input.ts';
import { BLANK_STUDY, STUDY_FIELDS, type StudyFields, type StudyRecord } from '#domain/studies/study.ts';
import { addStudy, labelsQuery, studyQuery, updateStudy } from '#services/study-admin.ts';
import { studyListQuery } from '#services/studies.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

export type StudyEdit = EditRecord<StudyFields>;

export const useStudy = (studyId: string): UseQueryResult<StudyRecord> => useQuery(studyQuery(studyId));

export const useKnownLabels = (field: 'studyTags' | 'searchTags' | 'intervention'): string[] =>
  useQuery(labelsQuery).data?.[field] ?? [];

export const useStudyWithId = (trialId: string): Study | undefined =>
  useQuery(studyListQuery('admin', { search: trialId, showDisabledStudies: true })).data?.content.find(
    (study) => study.trialId === trialId,
  );

const valuesOf = (study: StudyRecord): StudyFields => pickFields(study, STUDY_FIELDS) as StudyFields;

/** Only what was typed is checked, as on the server. */
function faultsOf(values: StudyFields, study: StudyRecord | undefined): FieldFault[] {
  const typed = study ? pickFields(values, differingFields(valuesOf(study), values)) : values;
  const checked = check(studyChangesSchema, typed);
  return checked.ok ? studyFaults({ ...values, ...checked.value }, study) : checked.faults;
}

/** Without `study`, it adds one. */
export function useStudyForm(study: StudyRecord | undefined, onSaved?: (studyId: string) => void): StudyEdit {
  const { t } = useTranslation('studies');
  return useEditRecord({
    draftName: `study-${study?.studyId ?? 'new'}`,
    record: study ? { values: valuesOf(study), version: study.version } : { values: BLANK_STUDY, version: 0 },
    faultsOf: (values) => faultsOf(values, study),
    save: async ({ values, changes, version, idempotencyKey }) => {
      const saved = await (study ? updateStudy(study.studyId, version, changes) : addStudy(values, idempotencyKey));
      return { values: valuesOf(saved), version: saved.version, studyId: saved.studyId };
    },
    onSaved: ({ studyId }) => onSaved?.(studyId),
    savedMessage: t(study ? 'toasts.saved' : 'toasts.added'),
  });
}
