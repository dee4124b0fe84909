import * as z from 'zod';
import { agreementKindSchema } from '../agreements/agreement.ts';
import { PARTICIPATION_STATES } from '../visits/participation.ts';
import { ENROLMENT_STATES } from '../boards/enrolment.ts';
import { COUNTRIES } from '../places/regions.ts';
import { UNLOCK_CODES } from '../signatures/signable.ts';

export const GENDERS = ['female', 'male', 'other', 'unknown'] as const;
export const CLINICAL_SEXES = ['FEMALE', 'MALE', 'OTHER', 'UNKNOWN'] as const;
export const HEIGHT_UNITS = ['CM', 'INCH'] as const;
export const WEIGHT_UNITS = ['KG', 'LBS'] as const;
export const CONTACT_TYPES = ['PHONE', 'SMS', 'EMAIL'] as const;
export const CODE_SYSTEMS = ['icd10', 'userDefined'] as const;
export const ECOG_DEAD = 5;

const text = z.string().nullable();
const number = z.number().nullable();

export const conditionSchema = z.object({ displayName: z.string(), code: text, codeSystem: z.enum(CODE_SYSTEMS) });
export type Condition = z.infer<typeof conditionSchema>;

/** What staff record about a person, as it is stored. `participant-input.ts` has what they may type. */
export const participantFieldsSchema = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: text,
  primaryMobile: text,
  preferredContactType: z.enum(CONTACT_TYPES).nullable(),
  gender: z.enum(GENDERS).nullable(),
  otherGender: text,
  clinicalSex: z.enum(CLINICAL_SEXES).nullable(),
  dob: text,
  participantClientId: text,
  healthCardNumber: text,
  healthCardProvince: text,
  physician: text,
  physicianMobile: text,
  referredPhysician: text,
  deceased: z.boolean(),
  deceasedOn: text,
  restrictedProfile: z.boolean(),
  streetAddress: text,
  city: text,
  country: z.enum(COUNTRIES).nullable(),
  province: text,
  postalCode: text,
  height: number,
  heightUnit: z.enum(HEIGHT_UNITS).nullable(),
  weight: number,
  weightUnit: z.enum(WEIGHT_UNITS).nullable(),
  bsa: number,
  allergies: text,
  ecogScore: number,
  diagnosis_year: number,
  treatmentInit: text,
  tags: z.array(z.string()),
  conditions: z.array(conditionSchema),
});
export type ParticipantFields = z.infer<typeof participantFieldsSchema>;
export type FieldName = keyof ParticipantFields;

export const FIELD_NAMES = Object.keys(participantFieldsSchema.shape) as FieldName[];

export const BLANK_FIELDS = {
  ...Object.fromEntries(FIELD_NAMES.map((name) => [name, null])),
  firstName: '',
  lastName: '',
  deceased: false,
  restrictedProfile: false,
  tags: [],
  conditions: [],
} as unknown as ParticipantFields;

const trialSchema = z.object({
  cardId: z.string(),
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  state: z.enum(ENROLMENT_STATES),
  participationState: z.enum(PARTICIPATION_STATES).nullable(),
  subjectId: text,
});
export type Trial = z.infer<typeof trialSchema>;

export const unlockSchema = z.object({
  code: z.enum(UNLOCK_CODES),
  reason: z.string(),
  submittedBy: z.string(),
  timestamp: z.string(),
  expiresAt: z.string(),
});
export type Unlock = z.infer<typeof unlockSchema>;

export const participantSchema = participantFieldsSchema.extend({
  participantId: z.string(),
  version: z.number(),
  /** Today at the person's home site, or on the day they died. */
  age: number,
  /** A lead: it cannot be enrolled until `missingFields` are filled in. */
  incomplete: z.boolean(),
  missingFields: z.array(z.string()),
  homeSiteId: text,
  homeSiteName: text,
  dateAdded: z.string(),
  inMyStudies: z.boolean(),
  doNotContact: z.boolean(),
  /** The widest of their agreements. */
  signedAgreementToContact: agreementKindSchema.nullable(),
  /** They agreed to any study, are alive, and have not asked to be left alone. */
  contactableByAnyStudy: z.boolean(),
  /** Restricted, and still locked to the caller: every detail of the person is blank. */
  redacted: z.boolean(),
  /** The caller's own, while it lasts. */
  unlock: unlockSchema.nullable(),
  /** Only those that the caller may see. */
  trials: z.array(trialSchema),
});
export type Participant = z.infer<typeof participantSchema>;

export const fullName = ({ firstName, lastName }: { firstName: string; lastName: string }): string =>
  `${firstName} ${lastName}`;

export const sameValue = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other);

/** jsonb does not keep the order of keys. */
const canonical = (value: unknown): string => JSON.stringify(value, ['displayName', 'code', 'codeSystem']);

export function changedFields(before: ParticipantFields, after: ParticipantFields): FieldName[] {
  return FIELD_NAMES.filter((name) => !sameValue(before[name], after[name]));
}
