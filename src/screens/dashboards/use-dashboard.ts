import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import type { Dashboard, DashboardMetrics, Leaderboard, WidgetImage } from '#contract/dashboards.ts';
import { dashboardAddress } from '#domain/dashboards/addresses.ts';
import {
  dashboardQuery,
  saveWidgetImage,
  leaderboardQuery,
  metricsQuery,
  widgetImageQuery,
} from '#services/dashboards.ts';
import { myStudiesQuery } from '#services/studies.ts';
import { useFeature } from '../session/use-feature.ts';
import { useDownload, type DownloadButton } from '../shared/use-download.ts';

type StudyId = string | undefined;

/** What every widget is given. */
export interface WidgetProps {
  studyId: StudyId;
  dashboard: Dashboard;
  mayEdit: boolean;
}

/** Where `/dashboard` leads when the flag chooses the study variant: null until that is known, undefined to stay. */
export function useStudyVariant(): string | null | undefined {
  const [path] = useLocation();
  const isWanted = useFeature('study-dashboard') && path === '/dashboard';
  const { data, isPending } = useQuery(myStudiesQuery);
  if (!isWanted) return undefined;
  return isPending ? null : dashboardAddress(data?.find(({ archived }) => !archived)?.studyId);
}

export const useDashboard = (studyId: StudyId): UseQueryResult<Dashboard> => useQuery(dashboardQuery(studyId));
export const useMetrics = (studyId: StudyId): UseQueryResult<DashboardMetrics> => useQuery(metricsQuery(studyId));
export const useLeaderboard = (studyId: StudyId): UseQueryResult<Leaderboard> => useQuery(leaderboardQuery(studyId));

export const useWidgetImage = (studyId: StudyId, widgetId: string): UseQueryResult<WidgetImage> =>
  useQuery(widgetImageQuery(studyId, widgetId));

export const useImageDownload = (studyId: StudyId, widgetId: string): DownloadButton =>
  useDownload(() => saveWidgetImage(studyId, widgetId));
