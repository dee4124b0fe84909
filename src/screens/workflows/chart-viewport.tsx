import { ActionIcon, Button, Group, useComputedColorScheme } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChartSvg, type ChartMarks } from './drawing/chart-svg.tsx';
import type { Layout } from './drawing/layout.ts';
import { usePanZoom } from './use-pan-zoom.ts';
import classes from './workflows.module.css';

/** Not scrollIntoView, which would move the page too. */
function bringIntoView(box: HTMLElement, state: string): void {
  const lit = box.querySelector(`[data-state="${state}"]`)?.getBoundingClientRect();
  if (!lit) return;
  const { top, bottom, left, right } = box.getBoundingClientRect();
  if (lit.top < top || lit.bottom > bottom || lit.left < left || lit.right > right)
    box.scrollBy((lit.left + lit.right - left - right) / 2, (lit.top + lit.bottom - top - bottom) / 2);
}

/** A toolbar above a chart that pans, zooms and keeps its active state in view. Its parent is a flex column. */
export function ChartViewport({
  layout,
  tools,
  ...marks
}: { layout: Layout; tools?: ReactNode } & ChartMarks): ReactNode {
  const { t } = useTranslation('charts');
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { frame, scale, zoomIn, zoomOut, fit } = usePanZoom(layout);
  const { activeState } = marks;
  useEffect(() => {
    const box = frame.current;
    if (!box || !activeState) return undefined;
    // It reports once at the start, when the chart has its first scale, and again whenever the frame changes size.
    const observer = new ResizeObserver(() => bringIntoView(box, activeState));
    observer.observe(box, { box: 'border-box' });
    return () => observer.disconnect();
  }, [frame, activeState]);
  return (
    <>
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
        {tools}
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
    </>
  );
}
