import * as z from 'zod';
import { pagingFields, sortField } from '../platform/paging.ts';
import { flag, id } from '../platform/values.ts';
import { MAX_SEARCH_LENGTH } from './limits.ts';
import { STUDY_STATUSES } from './status.ts';
import { PHASES } from './study.ts';

const SORT_FIELDS = ['trialName', 'trialId', 'status', 'phase', 'enrolled', 'lastUpdate'] as const;
export type StudySortField = (typeof SORT_FIELDS)[number];

export const studyQuerySchema = z.object({
  ...pagingFields,
  sort: sortField(SORT_FIELDS).default('trialName'),
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  status: z.enum(STUDY_STATUSES).optional(),
  phase: z.enum(PHASES).optional(),
  siteId: id.optional(),
  /** Only archived studies, or none of them. Without it, both. */
  archived: flag.optional(),
  showDisabledStudies: flag.optional(),
});
export type StudyQuery = z.output<typeof studyQuerySchema>;
