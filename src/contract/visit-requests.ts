import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { calendarDate } from '#domain/platform/calendar-date.ts';
import { id } from '#domain/platform/values.ts';
import { CONTACT_METHODS, ENCOUNTER_STATES, encounterSchema } from '#domain/visits/encounter.ts';
import { MAX_REQUEST_TEXT_LENGTH, PARTS_OF_DAY, REQUEST_STATES } from '#domain/visits/request.ts';
import { BOOKING, MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { defineEndpoint } from './endpoint.ts';

const text = z.string().nullable();
const typed = z.string().trim().max(MAX_REQUEST_TEXT_LENGTH);

const wish = z.object({
  requestId: z.string(),
  /** The visit that it is about. Null if it asks for a further one. */
  encounterId: text,
  preferredDate: z.string(),
  partOfDay: z.enum(PARTS_OF_DAY),
  contactMethod: z.enum(CONTACT_METHODS),
  note: text,
  createdAt: z.string(),
});

const ownVisitsSchema = z.object({
  timeZone: z.string(),
  today: z.string(),
  mayRequest: z.boolean(),
  /** By date. What staff typed about a visit is left out. */
  visits: z.array(
    z.object({
      encounterId: z.string(),
      /** The protocol's name for it. */
      name: text,
      isReview: z.boolean(),
      state: z.enum(ENCOUNTER_STATES),
      date: z.string(),
      /** On the site's clocks. Null until it is booked. */
      start: text,
      end: text,
      earliestDate: text,
      latestDate: text,
      contactMethod: z.enum(CONTACT_METHODS).nullable(),
      staffName: text,
      hasMeeting: z.boolean(),
    }),
  ),
  /** The latest first. */
  requests: z.array(wish.extend({ state: z.enum(REQUEST_STATES), reply: text, bookedId: text, answeredAt: text })),
});
export type OwnVisits = z.infer<typeof ownVisitsSchema>;

export const getOwnVisits = defineEndpoint({
  name: 'getOwnVisits',
  summary: "The participant's visits, and their requests with the answers",
  method: 'GET',
  path: '/p/visits',
  permission: 'participant',
  output: ownVisitsSchema,
});

const newRequest = z.strictObject({
  requestId: id.describe('Chosen by the caller, so that sending it twice asks once'),
  encounterId: id.nullish(),
  preferredDate: calendarDate,
  partOfDay: z.enum(PARTS_OF_DAY),
  contactMethod: z.enum(CONTACT_METHODS),
  note: typed.optional(),
});
export type NewRequest = z.infer<typeof newRequest>;

export const requestVisit = defineEndpoint({
  name: 'requestVisit',
  summary: 'Ask for a time for one of the visits or, without `encounterId`, for a further visit',
  method: 'POST',
  path: '/p/visit-requests',
  permission: 'participant',
  body: newRequest,
  output: ownVisitsSchema,
});

export const withdrawVisitRequest = defineEndpoint({
  name: 'withdrawVisitRequest',
  summary: 'Take back a request that has no answer yet',
  method: 'POST',
  path: '/p/visit-requests/:visitRequestId/withdraw',
  permission: 'participant',
  output: ownVisitsSchema,
});

const waitingRequest = wish.extend({
  cardId: z.string(),
  participantId: z.string(),
  studyId: z.string(),
  siteId: z.string(),
  subjectId: text,
  /** Null, as the note is, while a restricted profile is locked. */
  participantName: text,
  today: z.string(),
  encounter: encounterSchema.nullable(),
});
export type WaitingRequest = z.infer<typeof waitingRequest>;

export const listVisitRequests = defineEndpoint({
  name: 'listVisitRequests',
  summary: "A study site's unanswered visit requests, oldest first. Booking with a `visitRequestId` answers one",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/study-site/:siteId/visit-requests',
  permission: MAY_SEE_VISITS,
  query: z.object({ participantId: id.optional() }),
  output: z.array(waitingRequest),
});

export const declineVisitRequest = defineEndpoint({
  name: 'declineVisitRequest',
  summary: 'Decline a request, with a reply that the participant reads',
  method: 'POST',
  path: '/org/:orgId/visit-requests/:visitRequestId/decline',
  permission: inAnyRole(...BOOKING),
  body: z.strictObject({ reply: typed.min(1) }),
  output: z.null(),
});
