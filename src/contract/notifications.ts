import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import * as notification from '#domain/notifications/notification.ts';
import { MAY_BE_NOTIFIED } from '#domain/notifications/rights.ts';
import { failsWith } from '#domain/platform/faults.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { flag, id } from '#domain/platform/values.ts';
import { assignmentSchema } from '#domain/submissions/submission.ts';
import { mailLanguage } from '#domain/users/user-input.ts';
import { defineEndpoint } from './endpoint.ts';

const MINE = '/org/:orgId/notifications';
const OF_STUDY = '/org/:orgId/study/:studyId/notifications';
const IN_STUDY = inStudy('NOTIFICATIONS:VIEW');

const filters = {
  notificationCategory: z.enum(notification.CATEGORIES).optional(),
  topic: z.enum(notification.TOPICS).optional(),
  siteId: id.optional(),
  unread: flag.optional(),
};
const listQuery = z.object({ ...pagingFields, ...filters, studyId: id.optional() });
export type NotificationQuery = z.output<typeof listQuery>;
export type NotificationFilters = Omit<NotificationQuery, 'page' | 'size'>;

export const listNotifications = defineEndpoint({
  name: 'listNotifications',
  summary: "The caller's notifications in all their studies, newest first",
  method: 'GET',
  path: MINE,
  permission: MAY_BE_NOTIFIED,
  query: listQuery,
  output: pageOf(notification.notificationSchema),
});

export const listStudyNotifications = defineEndpoint({
  name: 'listStudyNotifications',
  summary: `The caller's latest ${notification.MAX_UNPAGED} notifications in a study`,
  method: 'GET',
  path: OF_STUDY,
  permission: IN_STUDY,
  query: z.object({ notificationCategory: filters.notificationCategory }),
  output: z.array(notification.notificationSchema),
});

export const pageStudyNotifications = defineEndpoint({
  name: 'pageStudyNotifications',
  summary: "The caller's notifications in a study, newest first, filtered and in pages",
  method: 'GET',
  path: `${OF_STUDY}/v2`,
  permission: IN_STUDY,
  query: listQuery.omit({ studyId: true }),
  output: pageOf(notification.notificationSchema),
});

const marked = z.object({ updated: z.number() });

export const updateReadStatus = defineEndpoint({
  name: 'updateReadStatus',
  summary: "Mark notifications with either `read` or `unread`. Ids that are not the caller's own are passed over",
  method: 'POST',
  path: `${OF_STUDY}/updateReadStatus`,
  permission: IN_STUDY,
  body: z
    .strictObject({
      notificationIds: z.array(id).min(1).max(notification.MAX_MARKED_AT_ONCE),
      read: z.boolean().optional(),
      unread: z.boolean().optional(),
    })
    .refine(({ read = false, unread = false }) => read !== unread, { ...failsWith('ReadOrUnread'), path: ['read'] }),
  output: marked,
});

export const markAllRead = defineEndpoint({
  name: 'markAllRead',
  summary: "Mark all of the caller's notifications as read, or those of a study or category",
  method: 'POST',
  path: `${MINE}/markAllRead`,
  permission: MAY_BE_NOTIFIED,
  body: z.strictObject({ studyId: id.optional(), notificationCategory: filters.notificationCategory }),
  output: marked,
});

export const listItemsToSign = defineEndpoint({
  name: 'listItemsToSign',
  summary: 'The submitted forms that await a signature which the caller may give, the longest waiting first',
  method: 'GET',
  path: `${MINE}/to-sign`,
  permission: MAY_BE_NOTIFIED,
  query: z.object({ ...pagingFields, studyId: id.optional() }),
  output: pageOf(assignmentSchema.extend({ studyName: z.string(), siteName: z.string() })),
});

const digestSchema = z.strictObject({ frequency: z.enum(notification.DIGEST_FREQUENCIES), language: mailLanguage });
export type Digest = z.output<typeof digestSchema>;

export const getDigest = defineEndpoint({
  name: 'getDigest',
  summary: 'How often the caller gets an e-mail about their unread notifications',
  method: 'GET',
  path: `${MINE}/digest`,
  permission: MAY_BE_NOTIFIED,
  output: digestSchema,
});

export const setDigest = defineEndpoint({
  name: 'setDigest',
  summary: "Choose the frequency and language of the caller's own digest",
  method: 'PUT',
  path: `${MINE}/digest`,
  permission: MAY_BE_NOTIFIED,
  body: digestSchema,
  output: digestSchema,
});
