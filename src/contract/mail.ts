import * as z from 'zod';
import { inAdmin } from '#domain/access/permissions.ts';
import { MAIL_STATUSES, messageSchema } from '#domain/mail/message.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

export const listOutbox = defineEndpoint({
  name: 'listOutbox',
  summary: "The organisation's mail, newest first. Links that sign someone in are masked",
  method: 'GET',
  path: '/org/:orgId/outbox',
  permission: inAdmin('ADMIN_ORGANIZATION:VIEW'),
  query: z.object({
    ...pagingFields,
    search: z.string().max(200).optional(),
    status: z.enum(MAIL_STATUSES).optional(),
  }),
  output: z.object({
    content: z.array(messageSchema),
    totalElements: z.number(),
    size: z.number(),
    canSend: z.boolean(),
  }),
});

export const resendMail = defineEndpoint({
  name: 'resendMail',
  summary: 'Queue a message that failed, or that waited in the outbox',
  method: 'POST',
  path: '/org/:orgId/outbox/:messageId/send',
  permission: inAdmin('ADMIN_ORGANIZATION:CONTRIBUTE', 'ADMIN_ORGANIZATION:OWN'),
  output: z.null(),
});
