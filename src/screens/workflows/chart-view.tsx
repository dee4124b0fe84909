import { Button, useComputedColorScheme } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#machines/registry/entry.ts';
import { ChartViewport } from './chart-viewport.tsx';
import { ChartSvg, type ChartMarks } from './drawing/chart-svg.tsx';
import { PALETTES } from './drawing/palette.ts';
import { Legend } from './legend.tsx';
import { useChartLayout } from './use-chart.ts';
import { useExports } from './use-exports.ts';
import classes from './workflows.module.css';

/** A chart with pan, zoom, export and its legend. It fills a column, and suspends until it is laid out. */
export function ChartView({
  entry,
  withFigures,
  ...marks
}: { entry: Entry; withFigures?: boolean } & ChartMarks): ReactNode {
  const { t } = useTranslation('charts');
  const layout = useChartLayout(entry, withFigures);
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { saveSvg, saveMermaid } = useExports(entry);
  const onPaper = useRef<SVGSVGElement>(null);
  const exportLook = { variant: 'default', size: 'xs', leftSection: <IconDownload size={14} aria-hidden /> };
  const exportButtons = (
    <>
      <Button
        {...exportLook}
        aria-label={t('view.export', { format: 'SVG' })}
        onClick={() => onPaper.current && saveSvg(onPaper.current)}
      >
        SVG
      </Button>
      <Button {...exportLook} aria-label={t('view.export', { format: 'Mermaid' })} onClick={saveMermaid}>
        Mermaid
      </Button>
    </>
  );
  return (
    <div className={classes.view}>
      <ChartViewport layout={layout} tools={exportButtons} {...marks} />
      <div className={classes.paper}>
        <ChartSvg ref={onPaper} layout={layout} {...marks} onStateClick={undefined} onTransitionClick={undefined} />
      </div>
      <Legend layout={layout} palette={PALETTES[scheme]} />
    </div>
  );
}
