import * as z from 'zod';
import { CONSENT_STATUSES } from '#domain/consent/consent.ts';
import { DCT_STATUSES, PARTICIPANT_LANGUAGES } from '#domain/digital/invite.ts';
import { publicFaceSchema } from '#domain/organisation/public-face.ts';
import { calendarDate } from '#domain/platform/calendar-date.ts';
import { CONTACT_METHODS } from '#domain/visits/encounter.ts';
import { defineEndpoint } from './endpoint.ts';

const link = z.string().max(200).describe("What follows the # in a message's link");

export const enterPortal = defineEndpoint({
  name: 'enterPortal',
  summary: "Exchange a link and the birth date for a participant's token. The first time, this registers them",
  method: 'POST',
  path: '/p/enter',
  permission: 'public',
  perMinute: 20,
  body: z.strictObject({ link, dob: calendarDate }),
  output: z.object({ token: z.string(), expiresAt: z.string() }),
});

export const renewPortalLink = defineEndpoint({
  name: 'renewPortalLink',
  summary: 'Send a new link, in place of an expired one, to the contact details on record',
  method: 'POST',
  path: '/p/renew',
  permission: 'public',
  perMinute: 10,
  body: z.strictObject({ link }),
  output: z.null(),
});

const meSchema = z.object({
  firstName: z.string(),
  lastName: z.string(),
  language: z.enum(PARTICIPANT_LANGUAGES),
  messagesStopped: z.boolean(),
  studyName: z.string(),
  siteName: z.string(),
  timeZone: z.string(),
  /** The site's. */
  today: z.string(),
  organisation: publicFaceSchema,
  dctStatus: z.enum(DCT_STATUSES),
  consentStatus: z.enum(CONSENT_STATUSES),
  hasLeft: z.boolean(),
  /** The consent review, while it is booked. Its times are on the site's clocks. */
  review: z
    .object({ encounterId: z.string(), start: z.string(), end: z.string(), contactMethod: z.enum(CONTACT_METHODS) })
    .nullable(),
});
export type Me = z.infer<typeof meSchema>;

export const getPortalMe = defineEndpoint({
  name: 'getPortalMe',
  summary: 'The participant, their study and where they stand in it',
  method: 'GET',
  path: '/p/me',
  permission: 'participant',
  output: meSchema,
});

export const setPortalPreferences = defineEndpoint({
  name: 'setPortalPreferences',
  summary: 'Choose the language of pages and messages, and stop or resume messages',
  method: 'PUT',
  path: '/p/preferences',
  permission: 'participant',
  body: z.strictObject({ language: z.enum(PARTICIPANT_LANGUAGES).optional(), messagesStopped: z.boolean().optional() }),
  output: meSchema,
});

export const leavePortal = defineEndpoint({
  name: 'leavePortal',
  summary: 'Sign out: the token stops working',
  method: 'POST',
  path: '/p/leave',
  permission: 'participant',
  output: z.null(),
});
