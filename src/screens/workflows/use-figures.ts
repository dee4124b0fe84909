import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Study } from '#contract/studies.ts';
import { getLifecycleFigures, type LifecycleRecord, type PlaceQuery, type RecordsQuery } from '#contract/workflows.ts';
import { atStudySite } from '#domain/access/permissions.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Chart } from '#machines/registry/chart.ts';
import { figuresQuery, recordsQuery } from '#services/workflows.ts';
import { useAccount } from '../session/use-account.ts';
import { useMyStudies } from '../shared/use-my-studies.ts';
import type { ChartMarks } from './drawing/chart-svg.tsx';
import { figuresOn, formatCount, formatDuration, type Figures } from './figures.ts';

const COUNTS_HERE = atStudySite(...getLifecycleFigures.permission.anyOf);

interface FiguresState {
  figures: Figures | undefined;
  marks: ChartMarks;
  error: Error | null;
  retry: () => void;
}

export function useFigures(chart: Chart, place: PlaceQuery, enabled: boolean): FiguresState {
  const { t, i18n } = useTranslation('charts');
  const { data, error, refetch } = useQuery({ ...figuresQuery(chart.id, place), enabled });
  const figures = enabled && data && !error ? figuresOn(chart, data) : undefined;
  const note = (kind: 'stay' | 'soFar', seconds: number | null): string[] =>
    seconds === null ? [] : [t(`figures.${kind}`, { time: formatDuration(seconds, i18n.language) })];
  const stateFigures = [...(figures?.states ?? [])].map(([id, { records, medianStaySeconds, medianSecondsSoFar }]) => {
    const notes = [...note('stay', medianStaySeconds), ...note('soFar', medianSecondsSoFar)];
    return [id, { value: records.toLocaleString(i18n.language), notes }] as const;
  });
  const transitionFigures = [...(figures?.transitions ?? [])].map(
    ([id, { records }]) => [id, formatCount(records, i18n.language)] as const,
  );
  return {
    figures,
    marks: { stateFigures: Object.fromEntries(stateFigures), transitionFigures: Object.fromEntries(transitionFigures) },
    error: enabled ? error : null,
    retry: () => void refetch(),
  };
}

/** Only the studies and sites whose figures the person may see. */
export function useCountedStudies(): { studies: Study[]; hasAny: boolean } {
  const { may, grants } = useAccount();
  const studies = useMyStudies()
    .map((study) => ({
      ...study,
      siteDetailsList: study.siteDetailsList.filter(({ siteUuid }) =>
        may(COUNTS_HERE, { studyId: study.studyId, siteId: siteUuid }),
      ),
    }))
    .filter(({ siteDetailsList }) => siteDetailsList.length > 0);
  return { studies, hasAny: grants.studySites.some((place) => may(COUNTS_HERE, place)) };
}

export const useRecords = (
  lifecycle: string,
  state: string,
  query: RecordsQuery,
): UseQueryResult<Page<LifecycleRecord>> => useQuery(recordsQuery(lifecycle, state, query));
