import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import * as z from 'zod';
import type { Category, Notification } from '#domain/notifications/notification.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { pagingFields, type Page } from '#domain/platform/paging.ts';
import { flag } from '#domain/platform/values.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import * as service from '#services/notifications.ts';
import { toastError } from '#ui/toasts.ts';
import { useListAddress, type ListAddress } from '../shared/use-list-address.ts';

const addressSchema = z.object({ ...pagingFields, unread: flag.optional(), search: z.never().optional() });

interface Paged<Row> extends ListAddress<z.output<typeof addressSchema>> {
  list: UseQueryResult<Page<Row>>;
}

interface Inbox extends Paged<Notification> {
  /** Of those on this page. */
  selected: Notification[];
  select: (ids: string[]) => void;
  isMarking: boolean;
  mark: (notifications: Notification[], read: boolean) => void;
  markAllRead: () => void;
}

export function useInbox(studyId: string | undefined, notificationCategory: Category | undefined): Inbox {
  const address = useListAddress(addressSchema);
  const { page, size, unread } = address.query;
  const list = useQuery(service.notificationsQuery({ page, size, unread, studyId, notificationCategory }));
  const [selectedIds, select] = useState<string[]>([]);
  const { mutate, isPending } = useMutation({
    mutationFn: (marking: () => Promise<void>) => marking(),
    networkMode: 'always',
    onSuccess: () => select([]),
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return {
    ...address,
    list,
    selected: list.data?.content.filter(({ id }) => selectedIds.includes(id)) ?? [],
    select,
    isMarking: isPending,
    mark: (notifications, read) => mutate(() => service.markNotifications(notifications, read)),
    markAllRead: () => mutate(() => service.markAllRead({ studyId, notificationCategory })),
  };
}

export function useItemsToSign(studyId: string | undefined): Paged<service.ItemToSign> {
  const address = useListAddress(addressSchema);
  const { page, size } = address.query;
  return { ...address, list: useQuery(service.itemsToSignQuery({ page, size, studyId })) };
}
