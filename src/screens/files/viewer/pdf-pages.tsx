import 'react-pdf/dist/Page/TextLayer.css';
import { ActionIcon, Group, Text } from '@mantine/core';
import { useElementSize, useHotkeys } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut, type Icon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from 'react-pdf';
import type { Pdf } from './open-pdf.ts';
import classes from './viewer.module.css';

const ZOOM_PERCENT = { min: 100, max: 200, step: 10 };
const MAX_PAGE_WIDTH = 820;
/** The padding on both sides, and a scroll bar. */
const MARGINS = 40;

/** Not `disabled`, which would drop the focus at the last step. */
function Control({
  label,
  icon: Picture,
  isOff,
  onClick,
}: {
  label: string;
  icon: Icon;
  isOff: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={label}
      aria-disabled={isOff}
      data-disabled={isOff || undefined}
      onClick={onClick}
    >
      <Picture size={18} aria-hidden />
    </ActionIcon>
  );
}

export default function PdfPages({ pdf }: { pdf: Pdf }): ReactNode {
  const { t } = useTranslation(['files', 'common']);
  const { ref, width } = useElementSize<HTMLElement>();
  const [page, setPage] = useState(1);
  const [zoom, setZoom] = useState(ZOOM_PERCENT.min);
  const turn = (by: number): void => setPage(Math.min(Math.max(page + by, 1), pdf.numPages));
  const magnify = (by: number): void =>
    setZoom(Math.min(Math.max(zoom + by * ZOOM_PERCENT.step, ZOOM_PERCENT.min), ZOOM_PERCENT.max));
  useHotkeys([
    ['PageUp', () => turn(-1)],
    ['PageDown', () => turn(1)],
  ]);
  const position = t('viewer.page', { page, pages: pdf.numPages });
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A zoomed page is scrolled by keyboard. */}
      <section ref={ref} className={classes.stage} tabIndex={0} aria-label={position}>
        {width > MARGINS && (
          <Page
            key={page}
            pdf={pdf}
            pageNumber={page}
            width={Math.min(width - MARGINS, MAX_PAGE_WIDTH)}
            scale={zoom / 100}
            className={classes.page}
            renderAnnotationLayer={false}
            suspense={false}
            loading={null}
            error={t('viewer.pageFailed')}
          />
        )}
      </section>
      <Group className={classes.controls} justify="center" gap={6} p="xs" wrap="nowrap">
        <Control
          label={t('common:pager.previous')}
          icon={IconChevronLeft}
          isOff={page === 1}
          onClick={() => turn(-1)}
        />
        <Text component="output" size="sm" miw={92} ta="center">
          {position}
        </Text>
        <Control
          label={t('common:pager.next')}
          icon={IconChevronRight}
          isOff={page === pdf.numPages}
          onClick={() => turn(1)}
        />
        <Group gap={6} ml="md" wrap="nowrap">
          <Control
            label={t('viewer.zoomOut')}
            icon={IconZoomOut}
            isOff={zoom === ZOOM_PERCENT.min}
            onClick={() => magnify(-1)}
          />
          <Text component="output" size="sm" miw={48} ta="center">
            {t('viewer.zoom', { zoom })}
          </Text>
          <Control
            label={t('viewer.zoomIn')}
            icon={IconZoomIn}
            isOff={zoom === ZOOM_PERCENT.max}
            onClick={() => magnify(1)}
          />
        </Group>
      </Group>
    </>
  );
}
