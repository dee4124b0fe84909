import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/notification-counts.ts';
import { call } from './api-client.ts';
import { queryClient, refresherOf } from './query-client.ts';

export const unreadCountQuery = queryOptions({
  queryKey: ['notifications', 'count'],
  queryFn: async ({ signal }) => (await call(contract.countNotifications, { signal })).count,
});

export const notificationSummaryQuery = queryOptions({
  queryKey: ['notifications', 'shown', 'summary'],
  queryFn: ({ signal }) => call(contract.getNotificationSummary, { signal }),
  staleTime: 0,
});

/** Keeps the count, and whatever else of notifications is on screen, up to date. Resolves to the function that stops it. */
export async function followNotifications(userId: string): Promise<() => void> {
  const { listen } = await import('./live.ts');
  const [refreshShown, refreshAll] = [refresherOf('notifications', 'shown'), refresherOf('notifications')];
  return listen<contract.CountNews>(
    contract.notificationCountChannel,
    { userId },
    {
      onMessage: ({ content }) => {
        const { queryKey } = unreadCountQuery;
        // A read under way could land later, with an older count.
        void queryClient.cancelQueries({ queryKey }).then(() => queryClient.setQueryData(queryKey, content));
        refreshShown();
      },
      onListening: refreshAll,
      onInterrupted: () => {},
    },
  );
}
