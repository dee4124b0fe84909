import * as z from 'zod';
import { CODE_SYSTEMS } from '../participants/participant.ts';
import { calendarDate, isCalendarDate } from '../platform/calendar-date.ts';
import { failsWith } from '../platform/faults.ts';
import { oneLine, orBlank, type Optional } from '../platform/inputs.ts';
import { id } from '../platform/values.ts';
import { normaliseNctId } from '../registry/nct-id.ts';
import * as limits from './limits.ts';
import { ELIGIBLE_GENDERS, PHASES, STUDY_TYPES, type StudyField } from './study.ts';

const orEmpty = (schema: z.ZodString): z.ZodType<string, unknown> => z.preprocess((value) => value ?? '', schema);
const line = (max: number): z.ZodString => z.string().overwrite(oneLine).max(max);
const shortText = orBlank(line(limits.MAX_LINE_LENGTH));
const longText = orBlank(z.string().max(limits.MAX_TEXT_LENGTH));
const count = (min: number, max: number): Optional<z.ZodNumber> => orBlank(z.number().int().min(min).max(max));
const age = orBlank(z.number().min(0).max(limits.MAX_AGE));

const labels = z
  .array(line(limits.MAX_LINE_LENGTH))
  .max(limits.MAX_LIST_ITEMS)
  .overwrite((all) => [...new Set(all)].filter(Boolean));

const criteria = z
  .array(z.string().trim().max(limits.MAX_CRITERION_LENGTH))
  .max(limits.MAX_LIST_ITEMS)
  .overwrite((all) => all.filter(Boolean));

/** Any sponsor's id will do, but one that sets out to be an NCT id must be one. */
const trialId = line(limits.MAX_ID_LENGTH)
  .overwrite((text) => normaliseNctId(text) ?? text)
  .refine((text) => !/^nct[\s-]*\d/i.test(text) || /^NCT\d{8}$/.test(text), failsWith('StudyNctIdMalformed'));

const conditionDetails = z.object({
  displayName: line(limits.MAX_LINE_LENGTH).min(1),
  code: orBlank(line(limits.MAX_ID_LENGTH)).default(null),
  codeSystem: z.enum(CODE_SYSTEMS).default('userDefined'),
});
const condition = z.preprocess(
  (value) => (typeof value === 'string' ? { displayName: value } : value),
  conditionDetails,
);

const isEmail = (text: string): boolean => /^[^\s@,;<>()"]+@([\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u.test(text);

/** A study's number is published as it is written, since it often has an extension. */
export const contactInputs = {
  contactName: shortText,
  contactPhone: orBlank(
    line(limits.MAX_ID_LENGTH).refine(
      (text) => text.replace(/\D/g, '').length >= 7,
      failsWith('StudyContactPhoneInvalid'),
    ),
  ),
  contactEmail: orBlank(
    z.string().max(limits.MAX_LINE_LENGTH, { abort: true }).refine(isEmail, failsWith('StudyContactEmailInvalid')),
  ),
};

export const eligibilityInputs = {
  medicalCondition: z.array(condition).max(limits.MAX_LIST_ITEMS),
  eligibleGender: z.enum(ELIGIBLE_GENDERS),
  isHealthyVolunteer: z.boolean(),
  minimumAge: age,
  maximumAge: age,
  maximumEcogScore: count(0, limits.MAX_ECOG_SCORE),
  inclusionCriteria: criteria,
  exclusionCriteria: criteria,
};

/** Each field on its own. Rules across fields are in `rules.ts`. */
const fieldInputs = {
  trialName: line(limits.MAX_TITLE_LENGTH).min(1),
  trialFullName: orEmpty(line(limits.MAX_TITLE_LENGTH)),
  trialId: orEmpty(trialId),
  alternativeTrialId: orBlank(trialId),
  studyType: orBlank(z.enum(STUDY_TYPES)),
  phase: orBlank(z.enum(PHASES)),
  startDate: orBlank(
    z.string().refine((text) => isCalendarDate(text) || isCalendarDate(`${text}-01`), failsWith('DateInvalid')),
  ),
  duration: shortText,
  noOfParticipants: count(0, limits.MAX_PARTICIPANT_GOAL),
  leadSponser: shortText,
  principleInvestigator: shortText,
  managingOrganisation: shortText,
  isActive: z.boolean(),
  isListed: z.boolean(),
  introduction: longText,
  description: longText,
  plainLanguageDescription: longText,
  intervention: labels,
  scheduleAssessments: longText,
  noOfVisits: count(0, limits.MAX_VISITS),
  treatmentAdministration: shortText,
  noOfVisitsFirstCycle: count(0, limits.MAX_VISITS),
  treatmentCycleLength: shortText,
  ...contactInputs,
  studyTags: labels,
  searchTags: labels,
  image: orBlank(id),
  video: orBlank(id),
  ...eligibilityInputs,
  registryStatus: orBlank(line(limits.MAX_ID_LENGTH)),
  registryUpdatedOn: orBlank(line(limits.MAX_ID_LENGTH)),
  registryReadOn: orBlank(calendarDate),
} satisfies Record<StudyField, z.ZodType>;

export const studyChangesSchema = z.strictObject(fieldInputs).partial();
export type StudyChanges = z.output<typeof studyChangesSchema>;

export const newStudySchema = studyChangesSchema.required({ trialName: true });
