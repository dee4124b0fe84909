import * as z from 'zod';
import { isPostalCode, normalisePostalCode } from '../places/postal-codes.ts';
import { COUNTRIES, findCountry, findRegion } from '../places/regions.ts';
import { calendarDate } from '../platform/calendar-date.ts';
import { failsWith } from '../platform/faults.ts';
import { label, line, oneLine, orBlank, type Optional } from '../platform/inputs.ts';
import * as limits from './limits.ts';
import {
  CLINICAL_SEXES,
  CODE_SYSTEMS,
  CONTACT_TYPES,
  ECOG_DEAD,
  GENDERS,
  HEIGHT_UNITS,
  WEIGHT_UNITS,
  type FieldName,
} from './participant.ts';
import { normalisePhone } from './phone.ts';

const upper = (text: string): string => text.toUpperCase();
const measure = (max: number): Optional<z.ZodNumber> => orBlank(z.number().min(0).max(max));
const regionCode = (text: string): string => findRegion(text)?.code ?? text;

export const name = (code: 'FirstNameRequired' | 'LastNameRequired'): z.ZodString =>
  z.string().overwrite(oneLine).max(limits.MAX_NAME_LENGTH).refine(Boolean, failsWith(code));

export const phone = (max: number): Optional<z.ZodString> =>
  orBlank(
    z
      .string()
      .refine((text) => normalisePhone(text) !== undefined, { ...failsWith('PhoneFormatInvalid'), abort: true })
      .refine((text) => text.length <= max, failsWith('PhoneTooLong', { max: max - 1 })),
    (text) => normalisePhone(text) ?? text,
  );

export const isEmail = (text: string): boolean => /^[^\s@,;<>()"]+@([\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u.test(text);

const pastDate = orBlank(
  calendarDate.refine(
    (date) => !/^\d{4}-/.test(date) || Number(date.slice(0, 4)) >= limits.EARLIEST_YEAR,
    failsWith('DateTooEarly', { year: limits.EARLIEST_YEAR }),
  ),
);

const condition = z.object({
  displayName: label(limits.MAX_LINE_LENGTH),
  code: line(limits.MAX_IDENTIFIER_LENGTH).default(null),
  codeSystem: z.enum(CODE_SYSTEMS).default('userDefined'),
});

/** Each field on its own: what may be typed, and the form in which it is kept. Rules across fields are in `rules.ts`. */
export const fieldInputs = {
  firstName: name('FirstNameRequired'),
  lastName: name('LastNameRequired'),
  email: orBlank(z.string().max(limits.MAX_EMAIL_LENGTH, { abort: true }).refine(isEmail, failsWith('EmailInvalid'))),
  primaryMobile: phone(limits.MAX_PRIMARY_PHONE_LENGTH),
  preferredContactType: orBlank(z.enum(CONTACT_TYPES), upper),
  gender: orBlank(z.enum(GENDERS), (text) => text.toLowerCase()),
  otherGender: line(limits.MAX_NAME_LENGTH),
  clinicalSex: orBlank(z.enum(CLINICAL_SEXES), upper),
  dob: pastDate,
  participantClientId: line(limits.MAX_IDENTIFIER_LENGTH),
  healthCardNumber: line(limits.MAX_IDENTIFIER_LENGTH),
  healthCardProvince: orBlank(
    z.string().refine((code) => findRegion(code)?.country === 'CA', failsWith('ProvinceUnknown')),
    regionCode,
  ),
  physician: line(limits.MAX_LINE_LENGTH),
  physicianMobile: phone(limits.MAX_PHYSICIAN_PHONE_LENGTH),
  referredPhysician: line(limits.MAX_LINE_LENGTH),
  deceased: z.boolean(),
  deceasedOn: pastDate,
  restrictedProfile: z.boolean(),
  streetAddress: line(limits.MAX_LINE_LENGTH),
  city: line(limits.MAX_NAME_LENGTH),
  country: orBlank(z.enum(COUNTRIES), (text) => findCountry(text) ?? text),
  province: orBlank(z.string().refine(findRegion, failsWith('ProvinceUnknown')), regionCode),
  postalCode: orBlank(z.string().refine(isPostalCode, failsWith('PostalCodeInvalid')), normalisePostalCode),
  height: measure(300),
  heightUnit: orBlank(z.enum(HEIGHT_UNITS), upper),
  weight: measure(1500),
  weightUnit: orBlank(z.enum(WEIGHT_UNITS), upper),
  bsa: measure(10),
  allergies: orBlank(z.string().max(limits.MAX_ALLERGIES_LENGTH)),
  ecogScore: orBlank(z.number().int().min(0).max(ECOG_DEAD)),
  diagnosis_year: orBlank(z.number().int().min(limits.EARLIEST_YEAR).max(9999)),
  treatmentInit: pastDate,
  tags: z
    .array(label(limits.MAX_TAG_LENGTH))
    .max(limits.MAX_TAGS)
    .overwrite((tags) => [...new Set(tags)]),
  conditions: z.array(condition).max(limits.MAX_CONDITIONS),
} satisfies Record<FieldName, z.ZodType>;

export const participantChangesSchema = z.strictObject(fieldInputs).partial();
export type ParticipantChanges = z.output<typeof participantChangesSchema>;

export const newParticipantSchema = participantChangesSchema.required({ firstName: true, lastName: true });
