import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { CHANNELS, DCT_STATUSES, INVITE_STATES, PARTICIPANT_LANGUAGES } from '#domain/digital/invite.ts';
import { MAY_SET_UP } from '#domain/digital/rights.ts';
import { flag } from '#domain/platform/values.ts';
import { studyRecordSchema } from '#domain/studies/study.ts';
import { bookingSchema, encounterSchema } from '#domain/visits/encounter.ts';
import { defineEndpoint } from './endpoint.ts';

const STUDY = '/org/:orgId/study/:studyId';
const AT_SITE = `${STUDY}/site/:siteId/participant/:participantId`;
const text = z.string().nullable();

export const enableDct = defineEndpoint({
  name: 'enableDct',
  summary: 'Make a draft study a digital one, which also requires consent. This cannot be undone',
  method: 'POST',
  path: `${STUDY}/enableDct`,
  permission: MAY_SET_UP,
  output: studyRecordSchema,
});

export const invitationSchema = z.object({
  dctStatus: z.enum(DCT_STATUSES),
  inviteState: z.enum(INVITE_STATES),
  channels: z.array(z.enum(CHANNELS)),
  language: z.enum(PARTICIPANT_LANGUAGES).nullable(),
  invitedAt: text,
  registeredAt: text,
  declinedAt: text,
  messagesStoppedAt: text,
  /** After too many wrong birth dates. A new invitation lifts it. */
  isLockedOut: z.boolean(),
  /** While the person has yet to sign or staff to attest. */
  review: encounterSchema.nullable(),
  person: z.object({
    hasEmail: z.boolean(),
    hasMobile: z.boolean(),
    hasBirthDate: z.boolean(),
    doNotContact: z.boolean(),
    deceased: z.boolean(),
    hasLeft: z.boolean(),
    preferredContactType: text,
    /** The site's. */
    timeZone: z.string(),
  }),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const sendDctInvite = defineEndpoint({
  name: 'sendDctInvite',
  summary: "Invite a person to the participant's pages, or invite them again. Earlier links stop working",
  method: 'POST',
  path: `${AT_SITE}/dct-invite`,
  permission: MAY_INVITE,
  query: z.object({
    preferredContact: z
      .enum([...CHANNELS, 'BOTH'])
      .optional()
      .describe('Without it: SMS if the person prefers that or has no e-mail address, and otherwise e-mail'),
    language: z.enum(PARTICIPANT_LANGUAGES).optional(),
    isRequested: flag.optional().describe('Needed for someone who has stopped messages: they asked for a new link'),
  }),
  output: invitationSchema,
});

export const getDctStatus = defineEndpoint({
  name: 'getDctStatus',
  summary: 'Where a person stands between invitation and consent',
  method: 'GET',
  path: `${AT_SITE}/dct-status`,
  permission: MAY_SEE_CARDS,
  output: invitationSchema,
});

export const scheduleConsentReview = defineEndpoint({
  name: 'scheduleConsentReview',
  summary: "Book a registered person's consent review, or move it",
  method: 'POST',
  path: `${STUDY}/participant/:participantId/encounter/consent`,
  permission: inStudy(...MAY_INVITE.anyOf),
  body: bookingSchema.omit({ deviationReason: true }).extend({ contactMethod: z.enum(['TELEHEALTH', 'IN_CLINIC']) }),
  output: invitationSchema,
});
