import * as z from 'zod';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { encounterSchema } from '#domain/visits/encounter.ts';
import { groupSchema } from '#domain/visits/group.ts';
import { MAX_OVERVIEW_PAGE_SIZE, MAY_SEE_VISIT_SCHEDULE, PRESENCES, STANDINGS } from '#domain/visits/overview.ts';
import { PARTICIPATION_STATES } from '#domain/visits/participation.ts';
import { defineEndpoint } from './endpoint.ts';

const path = '/org/:orgId/study/:studyId/study-site/:siteId/visit-schedule';
const text = z.string().nullable();

const filters = z.object({
  search: z.string().max(200).optional().describe('A name or a subject ID'),
  presence: z.enum(PRESENCES).optional(),
  groupId: id.optional().describe('Needs View on Study conduct'),
  standing: z.enum(STANDINGS).optional().describe('Keeps the people who have such a visit'),
  visitId: id.optional().describe('Keeps one visit, which `standing` is then asked of'),
  sort: sortField(['subjectId', 'name']).default('subjectId'),
});
export type OverviewFilters = z.infer<typeof filters>;

export const overviewQuerySchema = filters.extend({
  ...pagingFields,
  size: pagingFields.size.unwrap().max(MAX_OVERVIEW_PAGE_SIZE).default(15),
});
export type OverviewQuery = z.infer<typeof overviewQuerySchema>;

const personSchema = z.object({
  cardId: z.string(),
  participantId: z.string(),
  subjectId: text,
  /** Null while a restricted profile is locked. */
  participantName: text,
  hasLeft: z.boolean(),
  /** These two are withheld without View on Study conduct. */
  state: z.enum(PARTICIPATION_STATES).nullable(),
  groups: z.array(z.string()),
  encounters: z.array(encounterSchema),
});
export type OverviewPerson = z.infer<typeof personSchema>;

const overviewSchema = z.object({
  visits: z.array(z.object({ visitId: z.string(), name: z.string() })),
  groups: z.array(groupSchema),
  people: pageOf(personSchema),
});
export type Overview = z.infer<typeof overviewSchema>;

export const searchVisitSchedule = defineEndpoint({
  name: 'searchVisitSchedule',
  summary: "A study site's enrolled people, each with the protocol's visits. A POST, since the search may name someone",
  method: 'POST',
  path,
  permission: MAY_SEE_VISIT_SCHEDULE,
  body: overviewQuerySchema,
  output: overviewSchema,
});

export const exportVisitSchedule = defineEndpoint({
  name: 'exportVisitSchedule',
  summary: 'The same as CSV, with a row for each visit of each person',
  method: 'POST',
  path: `${path}/csv`,
  permission: MAY_SEE_VISIT_SCHEDULE,
  body: filters,
  output: { download: 'text/csv' },
});
