import { Badge, Button, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserImportReport } from '#contract/user-imports.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import classes from '../imports/imports.module.css';
import { useDownloads } from '../imports/use-downloads.ts';
import { useRoleLabel } from '../roles/use-role-label.ts';

const STATUS_COLOURS = { new: 'teal', duplicate: 'orange', invalid: 'red' };
const MAX_SHOWN_NAME_LENGTH = 200;

export function ImportRows({ report, isStale }: { report: UserImportReport; isStale: boolean }): ReactNode {
  const { t } = useTranslation(['imports', 'users']);
  const { saveRefused } = useDownloads();
  const roleLabel = useRoleLabel();
  const { columns, counts, rows, ignoredLines } = report;
  const nameIn = ({ user, cells }: (typeof rows)[number]): string =>
    (['firstName', 'lastName'] as const)
      .map((name) => user?.[name] ?? cells?.[columns.find(({ field }) => field === name)?.index ?? -1])
      .join(' ')
      .slice(0, MAX_SHOWN_NAME_LENGTH);
  return (
    <section className={classes.panel} aria-label={t('rows.title')} data-stale={isStale || undefined}>
      <header className={classes.panelHeader}>
        <Text size="sm">{t('users:import.counts', counts)}</Text>
        {counts.refused > 0 && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconDownload size={14} aria-hidden />}
            onClick={() => saveRefused(report)}
          >
            {t('downloadRefused')}
          </Button>
        )}
      </header>
      {ignoredLines.length > 0 && (
        <Text size="xs" c="dimmed" className={classes.remark} lineClamp={2}>
          {t('rows.ignoredLines', { count: ignoredLines.length, lines: ignoredLines.join(', ') })}
        </Text>
      )}
      <table className={classes.rows}>
        <thead>
          <tr>
            {(['line', 'person', 'status', 'details'] as const).map((heading) => (
              <th key={heading}>{t(`rows.${heading}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.line}>
              <td>{row.line}</td>
              <td>
                <Text span size="sm" fw={500}>
                  {nameIn(row)}
                </Text>
              </td>
              <td>
                <Badge color={STATUS_COLOURS[row.status]}>{t(`rows.statuses.${row.status}`)}</Badge>
              </td>
              <td>
                {row.user && (
                  <Text size="sm" c="dimmed">
                    {row.user.email} · {row.status === 'new' ? roleLabel(row.user.roleName) : t('users:import.taken')}
                  </Text>
                )}
                {row.errors.map((error, position) => (
                  <Text key={position} size="sm">
                    {error.column && <b>{t('rows.inColumn', { column: error.column, cause: '' })}</b>}
                    {describeFailure(error)}
                  </Text>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
