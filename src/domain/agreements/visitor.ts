import * as z from 'zod';
import { fieldInputs } from '../participants/participant-input.ts';
import { failsWith } from '../platform/faults.ts';

const { firstName, lastName, email, primaryMobile, dob, postalCode } = fieldInputs;

/** All that a person can say of themselves on a public page. */
export const visitorSchema = z
  .strictObject({ firstName, lastName, email, primaryMobile, dob, postalCode })
  .partial({ email: true, primaryMobile: true, dob: true, postalCode: true })
  .refine((visitor) => visitor.email || visitor.primaryMobile, {
    ...failsWith('ContactRequired'),
    path: ['email'],
    when: ({ value }) => typeof value === 'object' && value !== null,
  });
export type Visitor = z.output<typeof visitorSchema>;
