import * as z from 'zod';
import { name } from '../participants/participant-input.ts';
import { label } from '../platform/inputs.ts';
import { siteFieldsSchema } from '../sites/site.ts';
import { userEmail } from './user-input.ts';

const MAX_NAME_LENGTH = 100;

/** All that a new organisation needs: a name, a first site and an administrator. */
export const foundingSchema = z.strictObject({
  organisationName: label(MAX_NAME_LENGTH),
  siteName: siteFieldsSchema.shape.name,
  timeZone: siteFieldsSchema.shape.timeZone,
  firstName: name('FirstNameRequired'),
  lastName: name('LastNameRequired'),
  email: userEmail,
});
export type Founding = z.infer<typeof foundingSchema>;
