import { useComputedColorScheme } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Entry } from '#machines/registry/entry.ts';
import { ChartSvg } from '../workflows/drawing/chart-svg.tsx';
import { useChartLayout } from '../workflows/use-chart.ts';

export function ActorChart({ entry, state }: { entry: Entry; state: string }): ReactNode {
  const layout = useChartLayout(entry);
  const scheme = useComputedColorScheme();
  return <ChartSvg layout={layout} scheme={scheme} activeState={state} style={{ width: '100%', height: '100%' }} />;
}
