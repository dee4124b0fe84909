import * as z from 'zod';
import { pagingFields, sortField } from '../platform/paging.ts';
import { flag, id } from '../platform/values.ts';
import { MAX_BULK_PARTICIPANTS, MAX_LINE_LENGTH, MAX_SEARCH_LENGTH, MAX_TAG_LENGTH } from './limits.ts';
import { GENDERS } from './participant.ts';

const age = z.coerce.number<number>().int().min(0).max(150);

export const participantFiltersSchema = z.object({
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  participantIds: z.union([z.array(id).max(MAX_BULK_PARTICIPANTS), id.transform((one) => [one])]).optional(),
  studyId: id.optional(),
  homeSiteId: id.optional(),
  importBatchId: id.optional(),
  assigned: flag.optional(),
  incomplete: flag.optional(),
  deceased: flag.optional(),
  restricted: flag.optional(),
  doNotContact: flag.optional(),
  gender: z.enum(GENDERS).optional(),
  minAge: age.optional(),
  maxAge: age.optional(),
  tag: z.string().max(MAX_TAG_LENGTH).optional(),
  /** An ICD-10-CM code, which takes in the codes under it, or part of the name of a condition. */
  condition: z.string().max(MAX_LINE_LENGTH).optional(),
  sort: sortField(['lastName', 'firstName', 'dob', 'dateAdded']).default('lastName'),
});
export type ParticipantFilters = z.output<typeof participantFiltersSchema>;

export const participantQuerySchema = participantFiltersSchema.extend(pagingFields);
export type ParticipantQuery = z.output<typeof participantQuerySchema>;
