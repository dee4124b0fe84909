import * as z from 'zod';
import { atStudySite } from '#domain/access/permissions.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { calendarDate } from '#domain/platform/calendar-date.ts';
import { id } from '#domain/platform/values.ts';
import { encounterSchema } from '#domain/visits/encounter.ts';
import { MAY_BOOK, MAY_SEE_CALENDAR, MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { defineEndpoint } from './endpoint.ts';

const SITE = '/org/:orgId/study/:studyId/study-site/:siteId';
const search = z.string().max(MAX_SEARCH_LENGTH).optional();

const calendarQuery = z.strictObject({ from: calendarDate, to: calendarDate, search, staffId: id.optional() });
export type CalendarQuery = z.infer<typeof calendarQuery>;

export const searchEncounters = defineEndpoint({
  name: 'searchEncounters',
  summary: "A study site's visits from one date to another, booked or still to book, without cancelled ones",
  method: 'POST',
  path: `${SITE}/encounters/search`,
  permission: MAY_SEE_VISITS,
  body: calendarQuery,
  output: z.object({ content: z.array(encounterSchema), isCutShort: z.boolean() }),
});

export const listBookablePeople = defineEndpoint({
  name: 'listBookablePeople',
  summary: "The first few of a study site's candidates and people on study who match the search",
  method: 'POST',
  path: `${SITE}/encounters/people`,
  permission: MAY_BOOK,
  body: z.strictObject({ search }),
  output: z.array(z.object({ participantId: z.string(), name: z.string(), subjectId: z.string().nullable() })),
});

export const getCalendar = defineEndpoint({
  name: 'getCalendar',
  summary: "A study site's time zone and active staff, and whether the caller has a feed of its bookings",
  method: 'GET',
  path: `${SITE}/calendar`,
  permission: MAY_SEE_VISITS,
  output: z.object({
    timeZone: z.string(),
    staff: z.array(z.object({ userId: z.string(), name: z.string() })),
    feedCreatedAt: z.string().nullable(),
  }),
});

export const addCalendarFeed = defineEndpoint({
  name: 'addCalendarFeed',
  summary: "Make the caller's secret iCalendar address, in place of any earlier one. It is shown only now",
  method: 'POST',
  path: `${SITE}/calendar/feed`,
  permission: MAY_SEE_CALENDAR,
  output: z.object({ url: z.string() }),
  status: 201,
});

export const revokeCalendarFeed = defineEndpoint({
  name: 'revokeCalendarFeed',
  summary: "End the caller's feed",
  method: 'DELETE',
  path: `${SITE}/calendar/feed`,
  permission: atStudySite(),
  output: z.null(),
});

export const getCalendarFeed = defineEndpoint({
  name: 'getCalendarFeed',
  summary: 'Bookings as iCalendar, by screening number and without names, while its owner may see them',
  method: 'GET',
  path: '/public/calendar.ics',
  permission: 'public',
  query: z.object({ token: z.string().max(100) }),
  output: { download: 'text/calendar' },
});
