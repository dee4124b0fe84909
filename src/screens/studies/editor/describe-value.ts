import type { TFunction } from 'i18next';
import type { StudyField, StudyFields } from '#domain/studies/study.ts';
import { phaseLabel } from '../labels.tsx';

/** The fields that hold codes, ids or long lists, as a person reads them. */
export function describeValue(t: TFunction<'studies'>, field: StudyField, value: unknown): string | undefined {
  const study = { [field]: value } as Partial<StudyFields>;
  const { studyType, phase, eligibleGender, medicalCondition, image, video } = study;
  if (studyType) return t(`types.${studyType}`);
  if (phase) return phaseLabel(t, phase) ?? undefined;
  if (eligibleGender) return t(`genders.${eligibleGender}`);
  if (image ?? video) return t('form.uploadedFile');
  return (
    medicalCondition?.map(({ displayName }) => displayName) ??
    study.inclusionCriteria ??
    study.exclusionCriteria
  )?.join('; ');
}
