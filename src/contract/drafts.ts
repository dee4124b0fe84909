import * as z from 'zod';
import { anyMember } from '#domain/access/permissions.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { defineEndpoint } from './endpoint.ts';

/** Room for the largest form definition, within a request's 1 MB. */
export const MAX_DRAFT_LENGTH = 1_000_000;

const content = z.record(z.string(), z.unknown());
const query = z.object({ name: z.string().regex(/^[\w.-]{1,100}$/) });

export const getDraft = defineEndpoint({
  name: 'getDraft',
  summary: 'What the caller typed into a form and has not saved, or null',
  method: 'GET',
  path: '/org/:orgId/draft',
  permission: anyMember,
  query,
  output: content.nullable(),
});

export const saveDraft = defineEndpoint({
  name: 'saveDraft',
  summary: 'Keep a draft for the caller alone, for 30 days. Their 100 latest are kept',
  method: 'PUT',
  path: '/org/:orgId/draft',
  permission: anyMember,
  query,
  body: content.refine(
    (draft) => JSON.stringify(draft).length <= MAX_DRAFT_LENGTH,
    failsWith('TextTooLong', { max: MAX_DRAFT_LENGTH }),
  ),
  output: z.null(),
});

export const discardDraft = defineEndpoint({
  name: 'discardDraft',
  summary: 'Forget a draft',
  method: 'DELETE',
  path: '/org/:orgId/draft',
  permission: anyMember,
  query,
  output: z.null(),
});
