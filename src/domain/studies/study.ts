import * as z from 'zod';
import { conditionSchema } from '../participants/participant.ts';
import { CLOSURE_REASON_NAMES, SITE_STATES, STUDY_STATES, STUDY_STATUSES } from './status.ts';

export const STUDY_TYPES = ['INTERVENTIONAL', 'OBSERVATIONAL', 'EXPANDED_ACCESS'] as const;
export const PHASES = [
  'EARLY_PHASE1',
  'PHASE1',
  'PHASE1_PHASE2',
  'PHASE2',
  'PHASE2_PHASE3',
  'PHASE3',
  'PHASE4',
  'NA',
] as const;
export const ELIGIBLE_GENDERS = ['ALL', 'FEMALE', 'MALE'] as const;

const text = z.string().nullable();
const number = z.number().nullable();
const list = z.array(z.string());

export const eligibilitySchema = z.object({
  medicalCondition: z.array(conditionSchema),
  eligibleGender: z.enum(ELIGIBLE_GENDERS),
  isHealthyVolunteer: z.boolean(),
  /** In years: six months is 0.5. */
  minimumAge: number,
  maximumAge: number,
  maximumEcogScore: number,
  inclusionCriteria: list,
  exclusionCriteria: list,
});

export const contactSchema = z.object({ contactName: text, contactPhone: text, contactEmail: text });
export type Contact = z.infer<typeof contactSchema>;

/** What staff record about a study, as it is stored. `study-input.ts` has what they may type. */
export const studyFieldsSchema = z.object({
  /** The abbreviated title, which boards and lists show. */
  trialName: z.string(),
  /** This and `trialId` are empty, never null, while a draft has none. */
  trialFullName: z.string(),
  trialId: z.string(),
  alternativeTrialId: text,
  studyType: z.enum(STUDY_TYPES).nullable(),
  phase: text,
  startDate: text,
  duration: text,
  noOfParticipants: number,
  leadSponser: text,
  principleInvestigator: text,
  managingOrganisation: text,
  isActive: z.boolean(),
  /** Once published, it is shown on the public pages. */
  isListed: z.boolean(),
  introduction: text,
  description: text,
  plainLanguageDescription: text,
  intervention: list,
  scheduleAssessments: text,
  noOfVisits: number,
  treatmentAdministration: text,
  noOfVisitsFirstCycle: number,
  treatmentCycleLength: text,
  ...contactSchema.shape,
  studyTags: list,
  searchTags: list,
  image: text,
  video: text,
  ...eligibilitySchema.shape,
  /** What the registry said when the study was filled in from it. The lifecycle never reads these. */
  registryStatus: text,
  registryUpdatedOn: text,
  registryReadOn: text,
});
export type StudyFields = z.infer<typeof studyFieldsSchema>;
export type StudyField = keyof StudyFields;

export const STUDY_FIELDS = Object.keys(studyFieldsSchema.shape) as StudyField[];

export const BLANK_STUDY = {
  ...Object.fromEntries(
    STUDY_FIELDS.map((name) => [name, studyFieldsSchema.shape[name] instanceof z.ZodArray ? [] : null]),
  ),
  trialName: '',
  trialFullName: '',
  trialId: '',
  isActive: true,
  isListed: true,
  eligibleGender: 'ALL',
  isHealthyVolunteer: false,
} as StudyFields;

export const studySiteSchema = contactSchema.extend({
  studySiteId: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  state: z.enum(SITE_STATES),
  closureReason: z.enum(CLOSURE_REASON_NAMES).nullable(),
  closureNote: text,
  candidates: z.number(),
  enrolled: z.number(),
  version: z.number(),
});
export type StudySiteRecord = z.infer<typeof studySiteSchema>;

export const studyRecordSchema = studyFieldsSchema.extend({
  studyUuid: z.string(),
  studyId: z.string(),
  version: z.number(),
  state: z.enum(STUDY_STATES),
  status: z.enum(STUDY_STATUSES),
  isPublished: z.boolean(),
  archived: z.boolean(),
  dctStudyEnabled: z.boolean(),
  /** Nobody is enrolled without a consent on record. */
  studyConsent: z.boolean(),
  /** The form of the latest consent version. */
  consentFormId: z.string().nullable(),
  /** Some site's board takes new candidates. */
  screeningBoardActive: z.boolean(),
  /** A draft cannot be published until these are filled in. */
  missingFields: z.array(z.enum(STUDY_FIELDS)),
  sites: z.array(studySiteSchema),
  createdAt: z.string(),
  lastUpdate: z.string(),
});
export type StudyRecord = z.infer<typeof studyRecordSchema>;
