import * as z from 'zod';

const text = z.string().nullable();
const texts = z.array(z.string());

const locationSchema = z.object({
  facility: text,
  city: text,
  state: text,
  zip: text,
  country: text,
  contact: z.object({ name: text, phone: text, email: text }).nullable(),
});

/** A ClinicalTrials.gov record, as far as it can fill in a study. What the record lacks is null or empty. */
export const registryRecordSchema = z.object({
  trialID: z.string(),
  title: text,
  /** The acronym. */
  trialAbbreviatedName: text,
  officialTitle: text,
  alternativeTrialId: text,
  orgFullName: text,
  briefSummary: text,
  detailedDescription: text,
  /** In words, such as "Not yet recruiting". */
  currentStatus: z.string(),
  /** The registry's code, such as `NOT_YET_RECRUITING`. */
  statusCode: z.string(),
  lastUpdate: text,
  /** `YYYY-MM-DD`, or `YYYY-MM` where the registry gives no day. */
  startDate: text,
  /** Interventional, Observational or Expanded Access. */
  studyType: text,
  /** The registry's codes, such as `PHASE2`. */
  phases: texts,
  eligibilityCriteria: text,
  inclusionCriteria: texts,
  exclusionCriteria: texts,
  eligibleGender: z.enum(['MALE', 'FEMALE', 'ALL']).nullable(),
  isHealthyVolunteer: z.boolean().nullable(),
  /** In years: six months is 0.5. */
  minimumAge: z.number().nullable(),
  maximumAge: z.number().nullable(),
  participantsCount: z.number().nullable(),
  /** From start to completion, such as "18 months". */
  duration: text,
  interventions: texts,
  locations: z.array(locationSchema),
  contact: locationSchema.shape.contact,
  leadSponsor: text,
  principalInvestigator: text,
  medicalCondition: texts,
  keywordList: texts,
});
export type RegistryRecord = z.infer<typeof registryRecordSchema>;
