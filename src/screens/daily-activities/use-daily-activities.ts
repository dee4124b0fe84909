import { useInterval } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import * as z from 'zod';
import { getDailyActivities, type DailyActivities, type DailyFilters } from '#contract/daily-activities.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { dailyActivitiesQuery, followDailyActivities, refreshDailyActivities } from '#services/daily-activities.ts';
import { useAccount } from '../session/use-account.ts';
import { useListAddress } from '../shared/use-list-address.ts';

const LOOK_AT_CLOCK_MS = 60_000;
const addressSchema = getDailyActivities.query.extend({ search: z.never().optional() });

interface Day {
  filters: DailyFilters;
  filter: (filters: DailyFilters) => void;
  activities: UseQueryResult<DailyActivities>;
  isPaused: boolean;
  refresh: () => void;
}

export function useDailyActivities(): Day {
  const { grants } = useAccount();
  const { query, change } = useListAddress(addressSchema);
  const activities = useQuery(dailyActivitiesQuery(query));
  const [isPaused, setIsPaused] = useState(false);
  useEffect(() => {
    const following = followDailyActivities(grants, setIsPaused).catch(() => setIsPaused(true));
    return () => void following.then((stop) => stop?.());
  }, [grants]);
  useInterval(
    () => {
      if (activities.data?.places.some(({ timeZone, today }) => dateIn(timeZone, new Date()) > today))
        refreshDailyActivities();
    },
    LOOK_AT_CLOCK_MS,
    { autoInvoke: true },
  );
  return { filters: query, filter: change, activities, isPaused, refresh: refreshDailyActivities };
}
