import { useSuspenseQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { chartOf, type Chart } from '#machines/registry/chart.ts';
import type { Entry } from '#machines/registry/entry.ts';
import type { ChartWords } from './drawing/captions.ts';
import { layOut, type Layout } from './drawing/layout.ts';

export interface WordedChart extends ChartWords {
  chart: Chart;
}

export function useChart({ id, machine }: Entry): WordedChart {
  const { t: workflows } = useTranslation('workflows');
  const { t } = useTranslation('charts');
  return useMemo(
    () => ({
      chart: chartOf(machine),
      wording: workflows(id, { returnObjects: true }),
      marks: t('marks', { returnObjects: true }),
    }),
    [id, machine, workflows, t],
  );
}

/** Suspends while ELK loads and lays the chart out, which it does once for each machine and language. */
export function useChartLayout(entry: Entry, withFigures = false): Layout {
  const { chart, wording, marks } = useChart(entry);
  return useSuspenseQuery({
    queryKey: ['chartLayout', entry.id, wording, marks, withFigures],
    queryFn: () => layOut(chart, { wording, marks, withFigures }),
    staleTime: 'static',
    gcTime: Infinity,
    networkMode: 'always',
  }).data;
}
