import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { OutputOf } from '#contract/endpoint.ts';
import * as contract from '#contract/notifications.ts';
import type { Notification } from '#domain/notifications/notification.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';
import { queryClient, refresh } from './query-client.ts';

export const notificationsQuery = (query: contract.NotificationQuery): UseQueryOptions<Page<Notification>> => ({
  queryKey: ['notifications', 'shown', 'list', query],
  queryFn: ({ signal }) => call(contract.listNotifications, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export type ItemToSign = OutputOf<typeof contract.listItemsToSign>['content'][number];
export const itemsToSignQuery = (query: Paging & { studyId?: string }): UseQueryOptions<Page<ItemToSign>> => ({
  queryKey: ['notifications', 'shown', 'toSign', query],
  queryFn: ({ signal }) => call(contract.listItemsToSign, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export async function markNotifications(notifications: readonly Notification[], read: boolean): Promise<void> {
  try {
    for (const studyId of new Set(notifications.map((one) => one.studyId))) {
      const notificationIds = notifications.filter((one) => one.studyId === studyId).map(({ id }) => id);
      await call(contract.updateReadStatus, { params: { studyId }, body: { notificationIds, read, unread: !read } });
    }
  } finally {
    await refresh('notifications');
  }
}

export async function markAllRead(
  body: Pick<contract.NotificationFilters, 'studyId' | 'notificationCategory'>,
): Promise<void> {
  await call(contract.markAllRead, { body });
  await refresh('notifications');
}

export const digestQuery = queryOptions({
  queryKey: ['digest'],
  queryFn: ({ signal }) => call(contract.getDigest, { signal }),
});

export async function saveDigest(body: contract.Digest): Promise<void> {
  queryClient.setQueryData(digestQuery.queryKey, await call(contract.setDigest, { body }));
}
