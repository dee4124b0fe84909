import { isSameValue } from '../platform/changes.ts';
import type { RegistryRecord } from '../registry/record.ts';
import { BLANK_STUDY, PHASES, STUDY_FIELDS, STUDY_TYPES, type StudyField, type StudyFields } from './study.ts';

/** The study that a registry record describes. What the record lacks stays blank. */
export function studyFromRegistry(record: RegistryRecord, today: string): StudyFields {
  const studyType = record.studyType?.toUpperCase().replace(' ', '_');
  return {
    ...BLANK_STUDY,
    trialId: record.trialID,
    alternativeTrialId: record.alternativeTrialId,
    trialName: record.trialAbbreviatedName ?? record.title ?? '',
    trialFullName: (record.trialAbbreviatedName ? record.title : record.officialTitle) ?? record.title ?? '',
    studyType: STUDY_TYPES.find((type) => type === studyType) ?? null,
    phase: PHASES.find((phase) => phase === record.phases.toSorted().join('_')) ?? null,
    startDate: record.startDate,
    duration: record.duration,
    noOfParticipants: record.participantsCount,
    leadSponser: record.leadSponsor,
    principleInvestigator: record.principalInvestigator,
    managingOrganisation: record.orgFullName,
    introduction: record.briefSummary,
    description: record.detailedDescription,
    intervention: [...new Set(record.interventions)],
    contactName: record.contact?.name ?? null,
    contactPhone: record.contact?.phone ?? null,
    contactEmail: record.contact?.email ?? null,
    searchTags: [...new Set(record.keywordList)],
    medicalCondition: [...new Set(record.medicalCondition)].map((displayName) => ({
      displayName,
      code: null,
      codeSystem: 'userDefined',
    })),
    eligibleGender: record.eligibleGender ?? 'ALL',
    isHealthyVolunteer: record.isHealthyVolunteer ?? false,
    minimumAge: record.minimumAge,
    maximumAge: record.maximumAge,
    inclusionCriteria: record.inclusionCriteria,
    exclusionCriteria: record.exclusionCriteria,
    registryStatus: record.statusCode,
    registryUpdatedOn: record.lastUpdate,
    registryReadOn: today,
  };
}

const SOURCE_FIELDS: readonly StudyField[] = ['registryStatus', 'registryUpdatedOn', 'registryReadOn'];
const without = (items: readonly unknown[], others: unknown): unknown[] =>
  items.filter((item) => !(others as unknown[]).some((other) => isSameValue(item, other)));

/**
 * Nothing typed is lost: a typed value stays, and a typed list is added to. What an `earlier` record filled in is
 * replaced, so that looking up the wrong study can be mended. `kept` names the typed values that the registry differs from.
 */
export function prefill(
  typed: StudyFields,
  found: StudyFields,
  earlier = BLANK_STUDY,
): { values: StudyFields; kept: StudyField[] } {
  const kept: StudyField[] = [];
  const choose = (field: StudyField): unknown => {
    const [own, theirs] = [typed[field], found[field]];
    if (Array.isArray(own) && Array.isArray(theirs)) {
      const added = without(own, earlier[field]);
      return [...added, ...without(theirs, added)];
    }
    if (own === earlier[field] || own === BLANK_STUDY[field] || SOURCE_FIELDS.includes(field)) return theirs;
    if (theirs !== own && theirs !== BLANK_STUDY[field]) kept.push(field);
    return own;
  };
  return { values: Object.fromEntries(STUDY_FIELDS.map((field) => [field, choose(field)])) as StudyFields, kept };
}
