import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { cardSchema } from '#domain/boards/card.ts';
import { MAX_LISTED } from '#domain/daily-activities/lists.ts';
import { pageOf } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { assignmentSchema } from '#domain/submissions/submission.ts';
import { encounterSchema } from '#domain/visits/encounter.ts';
import { defineEndpoint } from './endpoint.ts';

const placeSchema = z.object({
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  timeZone: z.string(),
  today: z.string(),
});
export type DailyPlace = z.infer<typeof placeSchema>;

const visits = pageOf(encounterSchema).nullable();
const forms = pageOf(assignmentSchema).nullable();
const cards = pageOf(cardSchema).nullable();

const activitiesSchema = z.object({
  /** All the study sites where the caller has daily activities, whatever the filters. */
  places: z.array(placeSchema),
  todaysVisits: visits,
  overdueVisits: visits,
  closingWindows: visits,
  overdueForms: forms,
  openQueries: forms,
  callBacks: cards,
  newReferrals: cards,
});
export type DailyActivities = z.infer<typeof activitiesSchema>;

const filters = z.object({ studyId: id.optional(), siteId: id.optional() });
export type DailyFilters = z.infer<typeof filters>;

export const getDailyActivities = defineEndpoint({
  name: 'getDailyActivities',
  summary: `The day's work at the caller's study sites. Each list has its first ${MAX_LISTED}, and is null if their roles may not see it`,
  method: 'GET',
  path: '/org/:orgId/daily-activities',
  permission: inAnyRole('DAILY_ACTIVITIES:VIEW'),
  query: filters,
  output: activitiesSchema,
});
