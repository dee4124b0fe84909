import { ActionIcon, Button, Group, useComputedColorScheme } from '@mantine/core';
import { IconDownload, IconMinus, IconPlus } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#machines/registry/entry.ts';
import { ChartSvg, type ChartMarks } from './drawing/chart-svg.tsx';
import { PALETTES } from './drawing/palette.ts';
import { Legend } from './legend.tsx';
import { useChartLayout } from './use-chart.ts';
import { useExports } from './use-exports.ts';
import { usePanZoom } from './use-pan-zoom.ts';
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
  const { frame, scale, zoomIn, zoomOut, fit } = usePanZoom(layout);
  const { saveSvg, saveMermaid } = useExports(entry);
  const onPaper = useRef<SVGSVGElement>(null);
  const { activeState } = marks;
  useEffect(() => {
    const box = frame.current;
    const lit = box?.querySelector(`[data-state="${activeState}"]`)?.getBoundingClientRect();
    if (!box || !lit) return;
    // Not scrollIntoView, which would move the page too.
    const { top, bottom, left, right } = box.getBoundingClientRect();
    if (lit.top < top || lit.bottom > bottom || lit.left < left || lit.right > right)
      box.scrollBy((lit.left + lit.right - left - right) / 2, (lit.top + lit.bottom - top - bottom) / 2);
  }, [frame, activeState]);
  const exportLook = { variant: 'default', size: 'xs', leftSection: <IconDownload size={14} aria-hidden /> };
  return (
    <div className={classes.view}>
      <Group gap={6} className={classes.unprinted}>
        <ActionIcon variant="default" size={30} aria-label={t('view.zoomOut')} onClick={zoomOut}>
          <IconMinus size={16} aria-hidden />
        </ActionIcon>
        <ActionIcon variant="default" size={30} aria-label={t('view.zoomIn')} onClick={zoomIn}>
          <IconPlus size={16} aria-hidden />
        </ActionIcon>
        <Button variant="default" size="xs" mr="auto" onClick={fit}>
          {t('view.fit')}
        </Button>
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
      </Group>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard pans and zooms it */}
      <section ref={frame} className={classes.frame} aria-label={t('view.label')} tabIndex={0}>
        <ChartSvg
          layout={layout}
          scheme={scheme}
          style={{ width: layout.width * scale, height: layout.height * scale }}
          {...marks}
        />
      </section>
      <div className={classes.paper}>
        <ChartSvg ref={onPaper} layout={layout} {...marks} onStateClick={undefined} onTransitionClick={undefined} />
      </div>
      <Legend layout={layout} palette={PALETTES[scheme]} />
    </div>
  );
}
