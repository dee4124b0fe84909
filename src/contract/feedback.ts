import * as z from 'zod';
import { anyMember } from '#domain/access/permissions.ts';
import { FEEDBACK_KINDS, feedbackFieldsSchema } from '#domain/organisation/feedback.ts';
import { mayViewOrganisation } from '#domain/organisation/rights.ts';
import { line } from '#domain/platform/inputs.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

const kind = z.enum(FEEDBACK_KINDS);

export const sendFeedback = defineEndpoint({
  name: 'sendFeedback',
  summary: "Report a bug or give feedback. It is kept, and mailed to the organisation's administrators",
  method: 'POST',
  path: '/org/:orgId/feedback',
  permission: anyMember,
  body: feedbackFieldsSchema.extend({ kind, screen: line(200).optional() }),
  output: z.object({ id: z.string(), isMailed: z.boolean() }),
  status: 201,
});

const reportSchema = z.object({
  id: z.string(),
  kind,
  message: z.string(),
  /** The route's pattern, which names no record. */
  screen: z.string().nullable(),
  serverVersion: z.string(),
  fullName: z.string(),
  email: z.string(),
  sentAt: z.string(),
});
export type Report = z.infer<typeof reportSchema>;

export const listFeedback = defineEndpoint({
  name: 'listFeedback',
  summary: 'Bug reports and feedback, newest first',
  method: 'GET',
  path: '/org/:orgId/feedback',
  permission: mayViewOrganisation,
  query: z.object(pagingFields),
  output: pageOf(reportSchema),
});
