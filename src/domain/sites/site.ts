import * as z from 'zod';
import { fieldInputs as person } from '../participants/participant-input.ts';
import { findRegion } from '../places/regions.ts';
import { failsWith, type FieldFault } from '../platform/faults.ts';
import { line, orBlank, requiredLine } from '../platform/inputs.ts';
import { foldText } from '../platform/text.ts';

export const MAX_SITES = 1000;
export const MAX_SITE_NAME_LENGTH = 120;
const MAX_LINE_LENGTH = 200;
export const MAX_CODE_LENGTH = 8;

/** The zone's usual spelling, or undefined. An offset such as +02:00 is not a zone: it knows no summer time. */
function zoneNamed(name: string): string | undefined {
  if (!/^[a-z]/i.test(name)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const placeLine = line(MAX_LINE_LENGTH).default(null);
const degrees = (limit: number): z.ZodType<number | null> => orBlank(z.number().min(-limit).max(limit)).default(null);

/** As a map service describes the place. */
const locationSchema = z.strictObject({
  placeId: placeLine,
  formattedAddress: placeLine,
  street: placeLine,
  lat: degrees(90),
  lng: degrees(180),
  city: placeLine,
  state: placeLine,
  country: placeLine,
  postalCode: placeLine,
});

export const siteFieldsSchema = z.strictObject({
  name: requiredLine(MAX_SITE_NAME_LENGTH, 'SiteNameRequired'),
  /** Starts each subject id given at the site. Left blank, it is made from the name. */
  code: orBlank(
    z
      .string()
      .refine(
        (code) => /^[A-Z\d]+$/.test(code) && code.length <= MAX_CODE_LENGTH,
        failsWith('SiteCodeInvalid', { max: MAX_CODE_LENGTH }),
      ),
    (text) => text.toUpperCase(),
  ),
  timeZone: z
    .string()
    .trim()
    .min(1, { abort: true })
    .refine(zoneNamed, failsWith('TimeZoneUnknown'))
    .overwrite((name) => (zoneNamed(name)?.toLowerCase() === name.toLowerCase() ? (zoneNamed(name) ?? name) : name)),
  isVirtual: z.boolean(),
  streetAddress: person.streetAddress,
  city: person.city,
  province: person.province,
  country: person.country,
  postalCode: person.postalCode,
  location: locationSchema.nullable(),
  contactPerson: line(MAX_LINE_LENGTH),
  contactNumber: person.physicianMobile,
  contactEmail: person.email,
  mainContact: line(MAX_LINE_LENGTH),
});
export type SiteFields = z.output<typeof siteFieldsSchema>;

const text = z.string().nullable();

export const siteSchema = z.object({
  siteUuid: z.string(),
  /** The same value as `siteUuid`, under the name that paths and assignments use. */
  siteId: z.string(),
  version: z.number(),
  name: z.string(),
  code: z.string(),
  timeZone: z.string(),
  isVirtual: z.boolean(),
  streetAddress: text,
  city: text,
  province: text,
  country: z.enum(['CA', 'US']).nullable(),
  postalCode: text,
  location: z
    .object({
      placeId: text,
      formattedAddress: text,
      street: text,
      lat: z.number().nullable(),
      lng: z.number().nullable(),
      city: text,
      state: text,
      country: text,
      postalCode: text,
    })
    .nullable(),
  contactPerson: text,
  contactNumber: text,
  contactEmail: text,
  mainContact: text,
  studies: z.array(z.object({ studyId: z.string(), trialId: z.string(), trialName: z.string() })),
  studyCount: z.number(),
  /** Subject ids have been given with the code. */
  isCodeFixed: z.boolean(),
});
export type Site = z.infer<typeof siteSchema>;

/** Rules across fields. */
export function siteFaults({ country, province }: Partial<SiteFields>): FieldFault[] {
  const isElsewhere = country && province && findRegion(province)?.country !== country;
  return isElsewhere ? [{ field: 'province', code: 'ProvinceNotInCountry' }] : [];
}

/** Initials, or the start of a single word, with a number if that is taken: "Halifax" gives HAL, then HAL2. */
export function freeSiteCode(name: string, taken: readonly string[]): string {
  const words = foldText(name)
    .toUpperCase()
    .match(/[A-Z\d]+/g) ?? ['SITE'];
  const stem =
    words.length > 1
      ? words
          .map((word) => word[0])
          .join('')
          .slice(0, 4)
      : words.join('').slice(0, 3);
  const used = new Set(taken);
  let code = stem;
  for (let attempt = 2; used.has(code); attempt++) code = `${stem}${attempt}`;
  return code;
}
