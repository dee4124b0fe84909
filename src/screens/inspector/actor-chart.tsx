import type { ReactNode } from 'react';
import type { Entry } from '#machines/registry/entry.ts';
import { ChartViewport } from '../workflows/chart-viewport.tsx';
import { useChartLayout } from '../workflows/use-chart.ts';

export function ActorChart({ entry, state }: { entry: Entry; state: string }): ReactNode {
  const layout = useChartLayout(entry);
  return <ChartViewport layout={layout} activeState={state} />;
}
