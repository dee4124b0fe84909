import * as z from 'zod';
import type { StudySite } from '../access/permissions.ts';
import { MAX_EMAIL_LENGTH, MAX_PRIMARY_PHONE_LENGTH } from '../participants/limits.ts';
import { isEmail, name, phone } from '../participants/participant-input.ts';
import { failsWith } from '../platform/faults.ts';
import { orBlank } from '../platform/inputs.ts';
import { id } from '../platform/values.ts';
import { LMS_ROLES } from './user.ts';

const MAX_STUDY_SITES = 1000;

export const mailLanguage = z.enum(['en', 'fr']).default('en');
export type MailLanguage = z.infer<typeof mailLanguage>;

export const userEmail = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_EMAIL_LENGTH, { abort: true })
  .refine(isEmail, failsWith('EmailInvalid'));

export const studySiteKey = ({ studyId, siteId }: StudySite): string => `${studyId}/${siteId}`;

/** In one order and without repeats, so that the same places are the same value. */
export const orderStudySites = (places: readonly StudySite[]): StudySite[] =>
  [...new Map(places.map((place) => [studySiteKey(place), place]))]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, place]) => place);

/** The e-mail address is not among them: it names the account, which other organisations may share. */
export const userFieldsSchema = z.strictObject({
  firstName: name('FirstNameRequired'),
  lastName: name('LastNameRequired'),
  phone: phone(MAX_PRIMARY_PHONE_LENGTH),
  roleId: id,
  lmsRole: orBlank(z.enum(LMS_ROLES)),
  homeSiteId: orBlank(id),
  studySites: z
    .array(z.object({ studyId: id, siteId: id }))
    .max(MAX_STUDY_SITES)
    .overwrite(orderStudySites),
});
export type UserFields = z.infer<typeof userFieldsSchema>;

/** Without a role, the organisation's default. */
export const newUserSchema = userFieldsSchema
  .partial({ phone: true, roleId: true, lmsRole: true, homeSiteId: true, studySites: true })
  .extend({ email: userEmail });
export type NewUser = z.infer<typeof newUserSchema>;
