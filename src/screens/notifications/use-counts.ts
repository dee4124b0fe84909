import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { NotificationSummary } from '#contract/notification-counts.ts';
import { MAY_BE_NOTIFIED } from '#domain/notifications/rights.ts';
import { followNotifications, notificationSummaryQuery, unreadCountQuery } from '#services/notification-counts.ts';
import { useAccount } from '../session/use-account.ts';

export function useLiveUnreadCount(): number {
  const { userId } = useAccount();
  useEffect(() => {
    const following = followNotifications(userId).catch(() => undefined);
    return () => void following.then((stop) => stop?.());
  }, [userId]);
  return useQuery(unreadCountQuery).data ?? 0;
}

export const useNotificationSummary = (): UseQueryResult<NotificationSummary> =>
  useQuery({ ...notificationSummaryQuery, enabled: useAccount().may(MAY_BE_NOTIFIED) });
