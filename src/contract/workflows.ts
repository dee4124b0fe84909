import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { pageOf, pagingFields, sortField } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { defineEndpoint } from './endpoint.ts';

const permission = inAnyRole('REPORTS:VIEW', 'DEV:CONTRIBUTE');

/** With neither, every study site where the caller's role has the permission. */
const placeQuery = z.object({ studyId: id.optional(), siteId: id.optional() });
export type PlaceQuery = z.infer<typeof placeQuery>;

const figuresSchema = z.object({
  /** A state that no record is in, or has left, is not listed. */
  states: z.array(
    z.object({
      state: z.string(),
      records: z.number(),
      /** How long the records that are there now have been there. */
      medianSecondsSoFar: z.number().nullable(),
      endedStays: z.number(),
      medianStaySeconds: z.number().nullable(),
    }),
  ),
  /** A record that took a transition twice counts once in `records` and twice in `times`. */
  transitions: z.array(
    z.object({ from: z.string(), event: z.string(), to: z.string(), records: z.number(), times: z.number() }),
  ),
});
export type LifecycleFigures = z.infer<typeof figuresSchema>;

export const getLifecycleFigures = defineEndpoint({
  name: 'getLifecycleFigures',
  summary: "A lifecycle's records per state and per transition, and the median time in each state",
  method: 'GET',
  path: '/org/:orgId/lifecycles/:lifecycle/figures',
  permission,
  query: placeQuery,
  output: figuresSchema,
});

const recordSchema = z.object({
  /** What names it without naming a person, such as a screening number. */
  reference: z.string().nullable(),
  studyName: z.string(),
  siteName: z.string(),
  daysInState: z.number(),
  /** Both are null for a restricted profile, and for a caller who may not open the record. `link` is under /crm. */
  name: z.string().nullable(),
  link: z.string().nullable(),
});
export type LifecycleRecord = z.infer<typeof recordSchema>;

const recordsQuery = placeQuery.extend({
  ...pagingFields,
  sort: sortField(['daysInState']).default('daysInState,desc'),
});
export type RecordsQuery = z.infer<typeof recordsQuery>;

export const listLifecycleRecords = defineEndpoint({
  name: 'listLifecycleRecords',
  summary: 'The records that are in one state of a lifecycle, those that have been there longest first',
  method: 'GET',
  path: '/org/:orgId/lifecycles/:lifecycle/states/:state/records',
  permission,
  query: recordsQuery,
  output: pageOf(recordSchema),
});
