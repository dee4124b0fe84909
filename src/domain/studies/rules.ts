import type { FieldFault } from '../platform/faults.ts';
import type { StudyField, StudyFields } from './study.ts';

export const REQUIRED_TO_PUBLISH: readonly StudyField[] = [
  'trialName',
  'trialId',
  'studyType',
  'duration',
  'noOfParticipants',
  'leadSponser',
  'principleInvestigator',
  'introduction',
  'description',
  'scheduleAssessments',
  'noOfVisits',
  'contactPhone',
  'contactEmail',
  'medicalCondition',
];

function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return Array.isArray(value) ? value.length === 0 : value === null || value === undefined;
}

export const missingFieldsOf = (study: Partial<Record<StudyField, unknown>>): StudyField[] =>
  REQUIRED_TO_PUBLISH.filter((field) => isBlank(study[field]));

export const nctIdOf = (study: Pick<StudyFields, 'trialId' | 'alternativeTrialId'>): string | undefined =>
  [study.trialId, study.alternativeTrialId ?? ''].find((id) => /^NCT\d{8}$/.test(id));

function ageFaults({ minimumAge, maximumAge, registryReadOn }: StudyFields): FieldFault[] {
  if (minimumAge === null || maximumAge === null || minimumAge < maximumAge) return [];
  // The registry has studies of a single age.
  if (minimumAge === maximumAge && registryReadOn) return [];
  return [
    { field: 'minimumAge', code: 'StudyMinimumAgeTooHigh' },
    { field: 'maximumAge', code: 'StudyMaximumAgeTooLow' },
  ];
}

/** A published study cannot lose a required value. One that it never had does not block other edits. */
export function studyFaults(
  after: StudyFields,
  before?: { isPublished: boolean; missingFields: readonly StudyField[] },
): FieldFault[] {
  const emptied = before?.isPublished
    ? missingFieldsOf(after).filter((field) => !before.missingFields.includes(field))
    : [];
  return [...emptied.map((field): FieldFault => ({ field, code: 'StudyFieldRequired' })), ...ageFaults(after)];
}

export const isPublic = (study: {
  isPublished: boolean;
  isListed: boolean;
  isActive: boolean;
  archived: boolean;
}): boolean => study.isPublished && study.isListed && study.isActive && !study.archived;
