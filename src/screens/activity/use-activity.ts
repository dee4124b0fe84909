import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { activityQuery, type Activity } from '#services/activity.ts';

export const ACTIVITY_PAGE_SIZE = 20;

export const useActivity = (
  participantId: string,
  studyId: string | undefined,
  page: number,
): UseQueryResult<Activity> => useQuery(activityQuery({ participantId, studyId, page, size: ACTIVITY_PAGE_SIZE }));
