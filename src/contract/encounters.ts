import * as z from 'zod';
import { inAnyRole, inStudy } from '#domain/access/permissions.ts';
import { id, version } from '#domain/platform/values.ts';
import { bookingSchema, encounterSchema, reasonText, visitDate } from '#domain/visits/encounter.ts';
import { MAX_RANDOMISATION_NUMBER_LENGTH, MAX_VISIT_NAME_LENGTH } from '#domain/visits/limits.ts';
import { ENDINGS, participationSchema } from '#domain/visits/participation.ts';
import { BOOKING, CONDUCTING, MAY_CORRECT_CONDUCT, MAY_SEE_VISITS, SEEING_VISITS } from '#domain/visits/rights.ts';
import { correctionSchema } from './boards.ts';
import type { Channel } from './channel.ts';
import { defineEndpoint } from './endpoint.ts';

const PERSON = '/org/:orgId/study/:studyId/participant/:participantId';
const ENCOUNTER = '/org/:orgId/encounter/:encounterId';

const scheduleSchema = z.object({
  participantName: z.string(),
  subjectId: z.string().nullable(),
  studyName: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  timeZone: z.string(),
  today: z.string(),
  /** Null before enrolment, and for a caller who may not see Study conduct. */
  participation: participationSchema.nullable(),
  /** The study's, to randomise into. Empty without `participation`. */
  groups: z.array(z.object({ groupId: z.string(), name: z.string() })),
  /** The protocol's in its order, then unplanned ones by date. */
  encounters: z.array(encounterSchema),
});
export type Schedule = z.infer<typeof scheduleSchema>;

export const getSchedule = defineEndpoint({
  name: 'getSchedule',
  summary: "A person's visits in a study, with their windows",
  method: 'GET',
  path: `${PERSON}/schedule`,
  permission: inStudy(...SEEING_VISITS),
  output: scheduleSchema,
});

export const setBaseline = defineEndpoint({
  name: 'setBaseline',
  summary:
    'Set the baseline date. Changing it needs a `reason`, moves the visits that are still to happen, and corrects the date of a completed baseline visit',
  method: 'PUT',
  path: `${PERSON}/baseline`,
  permission: inStudy(...CONDUCTING),
  body: z.strictObject({ version: version.optional(), baselineDate: visitDate, reason: reasonText.optional() }),
  output: scheduleSchema,
});

export const setRandomisation = defineEndpoint({
  name: 'setRandomisation',
  summary: 'Record a randomisation, and put the person in its group. Changing it needs Own and a `reason`',
  method: 'PUT',
  path: `${PERSON}/randomisation`,
  permission: inStudy(...CONDUCTING),
  body: z.strictObject({
    version: version.optional(),
    randomisedOn: visitDate,
    randomisationNumber: z.string().trim().min(1).max(MAX_RANDOMISATION_NUMBER_LENGTH),
    /** None in a blinded study. */
    groupId: id.nullish(),
    reason: reasonText.optional(),
  }),
  output: scheduleSchema,
});

export const endParticipation = defineEndpoint({
  name: 'endParticipation',
  summary:
    'The person completes, withdraws or is lost to follow-up, by default today. Their later visits are cancelled',
  method: 'POST',
  path: `${PERSON}/endParticipation`,
  permission: inStudy(...CONDUCTING),
  refusedWith: 'CardMoveNotAuthorized',
  body: z.strictObject({
    version: version.optional(),
    event: z.enum(ENDINGS),
    endedOn: visitDate.optional(),
    /** Needed unless they complete. */
    reason: reasonText.optional(),
  }),
  output: scheduleSchema,
});

export const correctParticipation = defineEndpoint({
  name: 'correctParticipation',
  summary: 'A correction: put a person back on study, with the visits that their leaving cancelled',
  method: 'POST',
  path: `${PERSON}/correctParticipation`,
  permission: inStudy(...MAY_CORRECT_CONDUCT.anyOf),
  body: correctionSchema,
  output: scheduleSchema,
});

export const addEncounter = defineEndpoint({
  name: 'addEncounter',
  summary: 'Book a visit that the protocol does not plan, for a candidate or an enrolled person',
  method: 'POST',
  path: `${PERSON}/encounter`,
  permission: inStudy(...BOOKING),
  body: bookingSchema.extend({ title: z.string().trim().min(1).max(MAX_VISIT_NAME_LENGTH) }).strict(),
  output: encounterSchema,
  status: 201,
});

export const bookEncounter = defineEndpoint({
  name: 'bookEncounter',
  summary: 'Book or move a visit. 409 `OutsideWindow` and `DoubleBooked` are warnings, which the request can answer',
  method: 'PUT',
  path: `${ENCOUNTER}/booking`,
  permission: inAnyRole(...BOOKING),
  body: bookingSchema.extend({ version }).strict(),
  output: encounterSchema,
});

export const cancelBooking = defineEndpoint({
  name: 'cancelBooking',
  summary: 'Take a visit off the calendar. A protocol visit keeps its window, and an unplanned one is cancelled',
  method: 'POST',
  path: `${ENCOUNTER}/cancelBooking`,
  permission: inAnyRole(...BOOKING),
  body: z.strictObject({ version }),
  output: encounterSchema,
});

const statusChange = z.strictObject({
  version,
  event: z.enum(['complete', 'cancel', 'miss', 'schedule']),
  /** For `complete`. The site's today by default. */
  actualDate: visitDate.optional(),
  deviationReason: reasonText.optional(),
  /** For the audit trail. */
  reason: reasonText.optional(),
});
export type StatusChange = z.infer<typeof statusChange>;

export const changeVisitStatus = defineEndpoint({
  name: 'changeVisitStatus',
  summary: 'Send an event to the visit-status lifecycle. Completing outside the window needs a `deviationReason`',
  method: 'POST',
  path: `${ENCOUNTER}/status`,
  permission: inAnyRole(...BOOKING),
  body: statusChange,
  output: encounterSchema,
});

const visitCorrection = correctionSchema.extend({
  version,
  actualDate: visitDate.optional(),
  deviationReason: reasonText.optional(),
});
export type VisitCorrection = z.infer<typeof visitCorrection>;

export const correctVisit = defineEndpoint({
  name: 'correctVisit',
  summary: 'A correction: return a completed or cancelled visit to Scheduled, or with `actualDate` change its date',
  method: 'POST',
  path: `${ENCOUNTER}/correct`,
  permission: inAnyRole(...MAY_CORRECT_CONDUCT.anyOf),
  body: visitCorrection,
  output: encounterSchema,
});

export const startVisitForms = defineEndpoint({
  name: 'startVisitForms',
  summary: "Give the person this visit's forms now. Booking or completing it does that too",
  method: 'POST',
  path: `${ENCOUNTER}/forms`,
  permission: inAnyRole(...CONDUCTING),
  output: encounterSchema,
});

/** Its messages are the recruitment channel's. They follow any change to a card, its visits or its forms. */
export const conductChannel: Channel = {
  path: 'channels/org/:orgId/study/:studyId/study-site/:siteId/conduct',
  permission: MAY_SEE_VISITS,
};
