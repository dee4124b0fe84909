import { decodeBytes, type Read } from '../imports/decode-text.ts';
import { jsonSizeFault } from '../imports/json-size.ts';
import { ageInYears } from './ages.ts';
import { MAX_CRITERIA_LENGTH, splitCriteria } from './criteria.ts';
import { unescapeMarkdown } from './markdown.ts';
import { normaliseNctId } from './nct-id.ts';
import type { RegistryRecord } from './record.ts';
import { sourceSchema, type Source, type SourceContact } from './source-schema.ts';
import { REGISTRY_STATUSES } from './statuses.ts';

const STATUSES = new Map<string, string>(Object.entries(REGISTRY_STATUSES));
const STUDY_TYPES = new Map([
  ['INTERVENTIONAL', 'Interventional'],
  ['OBSERVATIONAL', 'Observational'],
  ['EXPANDED_ACCESS', 'Expanded Access'],
]);

const prose = (markdown: string | undefined): string | null => (markdown ? unescapeMarkdown(markdown) : null);

function contactOf(contact: SourceContact): RegistryRecord['contact'] {
  if (!contact) return null;
  const { name = null, email = null, phone, phoneExt } = contact;
  return { name, email, phone: phone ? phone + (phoneExt ? ` ext. ${phoneExt}` : '') : null };
}

function durationOf(status: Source['statusModule']): string | null {
  const monthOf = (date = ''): number => Number(date.slice(0, 4) || Number.NaN) * 12 + Number(date.slice(5, 7));
  const end = status?.completionDateStruct?.date ?? status?.primaryCompletionDateStruct?.date;
  const months = monthOf(end) - monthOf(status?.startDateStruct?.date);
  if (!(months >= 0)) return null;
  return months > 1 ? `${months} months` : '1 month';
}

/** The principal investigator, else the responsible one, else the study's chair or director. */
function investigatorOf({ contactsLocationsModule, sponsorCollaboratorsModule }: Source): string | null {
  const officials = contactsLocationsModule?.overallOfficials ?? [];
  const principal = officials.find(({ role }) => role === 'PRINCIPAL_INVESTIGATOR');
  return (
    principal?.name ?? sponsorCollaboratorsModule?.responsibleParty?.investigatorFullName ?? officials[0]?.name ?? null
  );
}

function recordOf(trialID: string, source: Source): RegistryRecord {
  const {
    identificationModule: identity,
    statusModule: status,
    designModule: design,
    eligibilityModule: eligibility,
  } = source;
  const places = source.contactsLocationsModule;
  const statusCode = status?.overallStatus ?? 'UNKNOWN';
  const { inclusion, exclusion } = splitCriteria(eligibility?.eligibilityCriteria ?? '');
  const locations = (places?.locations ?? []).map(
    ({ facility = null, city = null, state = null, zip = null, country = null, contacts }) => ({
      facility,
      city,
      state,
      zip,
      country,
      contact: contactOf(contacts[0]),
    }),
  );
  return {
    trialID,
    title: identity.briefTitle ?? identity.officialTitle ?? null,
    trialAbbreviatedName: identity.acronym ?? null,
    officialTitle: identity.officialTitle ?? null,
    alternativeTrialId: identity.orgStudyIdInfo?.id ?? null,
    orgFullName: identity.organization?.fullName ?? null,
    briefSummary: prose(source.descriptionModule?.briefSummary),
    detailedDescription: prose(source.descriptionModule?.detailedDescription),
    currentStatus: STATUSES.get(statusCode) ?? statusCode,
    statusCode,
    lastUpdate: status?.lastUpdatePostDateStruct?.date ?? status?.lastUpdateSubmitDate ?? null,
    startDate: status?.startDateStruct?.date ?? null,
    studyType: STUDY_TYPES.get(design?.studyType ?? '') ?? design?.studyType ?? null,
    phases: design?.phases ?? [],
    eligibilityCriteria: prose(eligibility?.eligibilityCriteria),
    inclusionCriteria: inclusion,
    exclusionCriteria: exclusion,
    eligibleGender: eligibility?.sex ?? null,
    isHealthyVolunteer: eligibility?.healthyVolunteers ?? null,
    minimumAge: ageInYears(eligibility?.minimumAge),
    maximumAge: ageInYears(eligibility?.maximumAge),
    participantsCount: design?.enrollmentInfo?.count ?? null,
    duration: durationOf(status),
    interventions: [...new Set(source.armsInterventionsModule?.interventions.flatMap(({ name }) => name ?? []))],
    locations,
    contact: contactOf(places?.centralContacts[0]) ?? locations.find(({ contact }) => contact)?.contact ?? null,
    leadSponsor: source.sponsorCollaboratorsModule?.leadSponsor?.name ?? null,
    principalInvestigator: investigatorOf(source),
    medicalCondition: source.conditionsModule?.conditions ?? [],
    keywordList: source.conditionsModule?.keywords ?? [],
  };
}

/** One record, as the API answers it or as the website downloads it: alone, in a list, or under `studies`. */
export function readRegistryRecord(bytes: Uint8Array): Read<RegistryRecord> {
  const text = decodeBytes(bytes).trim();
  const fault = jsonSizeFault(text);
  if (fault) return { fault };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: { code: 'RegistryFileNotJson' } };
  }
  const records = [(json as { studies?: unknown } | null)?.studies ?? json].flat();
  if (records.length > 1) return { fault: { code: 'RegistryFileHasSeveral', params: { count: records.length } } };
  const source = sourceSchema.safeParse(records[0]).data?.protocolSection;
  const trialId = normaliseNctId(source?.identificationModule.nctId ?? '');
  if ((source?.eligibilityModule?.eligibilityCriteria?.length ?? 0) > MAX_CRITERIA_LENGTH)
    return { fault: { code: 'RegistryCriteriaTooLong', params: { max: MAX_CRITERIA_LENGTH } } };
  return source && trialId ? { value: recordOf(trialId, source) } : { fault: { code: 'RegistryFileNotRecord' } };
}
