import { Button, Checkbox, Group, Pagination, SegmentedControl, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#contract/imports.ts';
import { isAdded, type DuplicateChoices } from '#domain/imports/report.ts';
import classes from './imports.module.css';
import { PreviewRow } from './preview-row.tsx';
import { useDownloads } from './use-downloads.ts';

const FILTERS = ['all', 'new', 'duplicate', 'invalid'] as const;
type Filter = (typeof FILTERS)[number];
const PAGE_SIZE = 50;
const MAX_LISTED_LINES = 12;

interface RowPreviewProps {
  report: ImportReport;
  choices: DuplicateChoices;
  /** The file is being read again. */
  isStale: boolean;
  onPick: (choices: DuplicateChoices) => void;
}

export function RowPreview({ report, choices, isStale, onPick }: RowPreviewProps): ReactNode {
  const { t } = useTranslation('imports');
  const { saveRefused } = useDownloads();
  const [view, setView] = useState<{ filter: Filter; page: number }>({ filter: 'all', page: 1 });
  const { ignoredLines } = report;
  const rowsOf = (filter: Filter): ImportReport['rows'] =>
    report.rows.filter(({ status }) => filter === 'all' || status === filter);
  const listed = rowsOf(view.filter);
  const pages = Math.max(1, Math.ceil(listed.length / PAGE_SIZE));
  const page = Math.min(view.page, pages);
  const duplicates = rowsOf('duplicate');
  const picked = duplicates.filter((row) => isAdded(row, choices)).map(({ line }) => line);
  const toggle = (line: number): void =>
    onPick({ addLines: picked.includes(line) ? picked.filter((other) => other !== line) : [...picked, line] });
  return (
    <section className={classes.panel} aria-label={t('rows.title')} data-stale={isStale || undefined}>
      <header className={classes.panelHeader}>
        <SegmentedControl
          size="xs"
          aria-label={t('rows.show')}
          value={view.filter}
          onChange={(filter) => setView({ filter, page: 1 })}
          data={FILTERS.map((value) => ({ value, label: t(`rows.filters.${value}`, { total: rowsOf(value).length }) }))}
        />
        <Group gap="sm">
          {duplicates.length > 0 && (
            <Checkbox
              size="xs"
              label={t('rows.addAllDuplicates')}
              checked={picked.length === duplicates.length}
              indeterminate={picked.length > 0 && picked.length < duplicates.length}
              onChange={(event) => onPick({ duplicates: event.currentTarget.checked ? 'add' : 'skip' })}
            />
          )}
          {report.counts.refused > 0 && (
            <Button
              size="xs"
              variant="default"
              leftSection={<IconDownload size={14} aria-hidden />}
              onClick={() => saveRefused(report)}
            >
              {t('downloadRefused')}
            </Button>
          )}
        </Group>
      </header>
      {ignoredLines.length > 0 && (
        <Text size="xs" c="dimmed" className={classes.remark}>
          {t('rows.ignoredLines', {
            count: ignoredLines.length,
            lines:
              ignoredLines.slice(0, MAX_LISTED_LINES).join(', ') + (ignoredLines.length > MAX_LISTED_LINES ? '…' : ''),
          })}
        </Text>
      )}
      {listed.length === 0 ? (
        <Text size="sm" c="dimmed" ta="center" py="xl">
          {t('rows.none')}
        </Text>
      ) : (
        <table className={classes.rows}>
          <thead>
            <tr>
              {(['line', 'person', 'status', 'details'] as const).map((heading) => (
                <th key={heading}>{t(`rows.${heading}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
              <PreviewRow
                key={row.line}
                row={row}
                columns={report.columns}
                isPicked={picked.includes(row.line)}
                onToggle={() => toggle(row.line)}
              />
            ))}
          </tbody>
        </table>
      )}
      {pages > 1 && (
        <Group justify="center" p="xs">
          <Pagination
            size="sm"
            total={pages}
            value={page}
            withControls={false}
            onChange={(next) => setView({ ...view, page: next })}
            getItemProps={(number) => ({ 'aria-label': t('rows.page', { page: number }) })}
          />
        </Group>
      )}
    </section>
  );
}
