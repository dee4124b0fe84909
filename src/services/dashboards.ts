import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/dashboards.ts';
import { listRecentDocuments, listRecentStudyDocuments, type LibraryItem } from '#contract/library.ts';
import type { DashboardElement } from '#domain/dashboards/layout.ts';
import { MAX_IMAGE_MEGABYTES, type EnteredRow, type Metrics } from '#domain/dashboards/widgets.ts';
import { callAt } from './call-at.ts';
import { requireSize, saveLinkedFile, type Sending } from './files.ts';
import { refresh } from './query-client.ts';

type StudyId = string | undefined;
type Saved = Promise<contract.Dashboard>;

const DASHBOARDS = 'dashboards';

const written = <Value>(writing: Promise<Value>): Promise<Value> => writing.finally(() => refresh(DASHBOARDS));

export const dashboardQuery = (studyId: StudyId): UseQueryOptions<contract.Dashboard> => ({
  queryKey: [DASHBOARDS, 'layout', studyId],
  queryFn: ({ signal }) => callAt(contract.getDashboard, studyId, { signal }),
});

export const metricsQuery = (studyId: StudyId): UseQueryOptions<contract.DashboardMetrics> => ({
  queryKey: [DASHBOARDS, 'metrics', studyId],
  queryFn: ({ signal }) => callAt(contract.getMetrics, studyId, { signal }),
  staleTime: 0,
});

export const leaderboardQuery = (studyId: StudyId): UseQueryOptions<contract.Leaderboard> => ({
  queryKey: [DASHBOARDS, 'leaderboard', studyId],
  queryFn: ({ signal }) => callAt(contract.getLeaderboard, studyId, { signal }),
  staleTime: 0,
});

export const recentDocumentsQuery = (studyId: StudyId, days: number): UseQueryOptions<LibraryItem[]> => ({
  queryKey: ['library', 'recent', studyId, days],
  queryFn: ({ signal }) =>
    callAt([listRecentDocuments, listRecentStudyDocuments], studyId, { query: { days }, signal }),
});

/** Forgotten once it is off screen, because its link expires. */
export const widgetImageQuery = (studyId: StudyId, widgetId: string): UseQueryOptions<contract.WidgetImage> => ({
  queryKey: ['widget-images', studyId, widgetId],
  queryFn: ({ signal }) => callAt(contract.getWidgetImage, studyId, { params: { widgetId }, signal }),
  gcTime: 0,
});

export const saveLayout = (studyId: StudyId, elements: DashboardElement[], version: number): Saved =>
  written(callAt(contract.saveDashboard, studyId, { body: { elements, version } }));

export const enterMetrics = (studyId: StudyId, metrics: Record<keyof Metrics, unknown>, version: number): Saved =>
  written(callAt(contract.enterMetrics, studyId, { body: { ...metrics, version } }));

export const enterLeaderboard = (studyId: StudyId, rows: EnteredRow[], version: number): Saved =>
  written(callAt(contract.enterLeaderboard, studyId, { body: { rows, version } }));

export const clearEntry = (studyId: StudyId, widget: 'status' | 'leaderboard'): Saved =>
  written(
    widget === 'status' ? callAt(contract.clearMetrics, studyId, {}) : callAt(contract.clearLeaderboard, studyId, {}),
  );

export const saveRecentDays = (
  studyId: StudyId,
  lastUpdatedDays: number,
  version: number,
): Promise<{ version: number }> =>
  written(callAt(contract.saveDocumentConfig, studyId, { body: { lastUpdatedDays, version } }));

export async function uploadWidgetImage(studyId: StudyId, description: string, sending: Sending): Promise<void> {
  requireSize(sending.file, MAX_IMAGE_MEGABYTES);
  await written(callAt(contract.uploadWidgetImage, studyId, { ...sending, body: { description } }));
}

export async function saveWidgetImage(studyId: StudyId, widgetId: string): Promise<void> {
  const image = await callAt(contract.getWidgetImage, studyId, { params: { widgetId } });
  await saveLinkedFile(image.fileName, () => Promise.resolve(image));
}
