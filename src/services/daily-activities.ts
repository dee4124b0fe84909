import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { recruitmentChannel } from '#contract/boards.ts';
import { MAX_SUBSCRIPTIONS } from '#contract/channel.ts';
import { getDailyActivities, type DailyActivities, type DailyFilters } from '#contract/daily-activities.ts';
import { conductChannel } from '#contract/encounters.ts';
import { allows, atStudySite, type Grants } from '#domain/access/permissions.ts';
import { call } from './api-client.ts';
import type { Source } from './live.ts';
import { refresherOf } from './query-client.ts';

/** Under `encounters`, so that any change to a visit reads it again. */
const KEY = ['encounters', 'daily'];

export const dailyActivitiesQuery = (query: DailyFilters): UseQueryOptions<DailyActivities> => ({
  queryKey: [...KEY, query],
  queryFn: ({ signal }) => call(getDailyActivities, { query, signal }),
  placeholderData: keepPreviousData,
  staleTime: 0,
});

export const refreshDailyActivities = refresherOf(...KEY);

/** Both channels carry the same news, so either will do for a study site. Resolves to the function that stops it. */
export async function followDailyActivities(
  grants: Grants,
  onPaused: (isPaused: boolean) => void,
): Promise<() => void> {
  const { listenToAll } = await import('./live.ts');
  const sources = grants.studySites
    .filter((place) => allows(grants, atStudySite('DAILY_ACTIVITIES:VIEW'), place))
    .flatMap(({ studyId, siteId }): Source[] => {
      const place = { studyId, siteId };
      const channel = [conductChannel, recruitmentChannel].find(({ permission }) => allows(grants, permission, place));
      return channel ? [[channel, place]] : [];
    });
  const interrupted = new Set<number>();
  const stops = Array.from({ length: Math.ceil(sources.length / MAX_SUBSCRIPTIONS) }, (_, index) =>
    listenToAll(sources.slice(index * MAX_SUBSCRIPTIONS, (index + 1) * MAX_SUBSCRIPTIONS), {
      onMessage: refreshDailyActivities,
      onListening: () => {
        interrupted.delete(index);
        onPaused(interrupted.size > 0);
        refreshDailyActivities();
      },
      onInterrupted: () => {
        interrupted.add(index);
        onPaused(true);
      },
    }),
  );
  return () => stops.forEach((stop) => stop());
}
