// Apart from the lists, because the first screen loads these.
import * as z from 'zod';
import { CATEGORIES } from '#domain/notifications/notification.ts';
import { MAY_BE_NOTIFIED } from '#domain/notifications/rights.ts';
import type { Channel } from './channel.ts';
import { defineEndpoint } from './endpoint.ts';

const count = z.number();

export const countNotifications = defineEndpoint({
  name: 'countNotifications',
  summary: 'How many unread notifications the caller has, as `count` and as `data.count`',
  method: 'GET',
  path: '/org/:orgId/notifications/count',
  permission: MAY_BE_NOTIFIED,
  output: z.object({ count, data: z.object({ count }) }),
  outputIsWholeReply: true,
});

const tallySchema = z.object({
  unread: count,
  categories: z.array(z.object({ category: z.enum(CATEGORIES), unread: count, total: count })),
  /** Null for someone who may sign nothing there. */
  toSign: count.nullable(),
});
export type Tally = z.infer<typeof tallySchema>;

const summarySchema = tallySchema.extend({
  studies: z.array(tallySchema.extend({ studyId: z.string(), studyName: z.string() })),
});
export type NotificationSummary = z.infer<typeof summarySchema>;

export const getNotificationSummary = defineEndpoint({
  name: 'getNotificationSummary',
  summary: "The caller's notifications and items to sign, counted by category and by study",
  method: 'GET',
  path: '/org/:orgId/notifications/summary',
  permission: MAY_BE_NOTIFIED,
  output: summarySchema,
});

export interface CountNews {
  content: number;
}

export const notificationCountChannel: Channel = {
  path: 'channels/org/:orgId/user/:userId/notifications/count',
  permission: MAY_BE_NOTIFIED,
};
