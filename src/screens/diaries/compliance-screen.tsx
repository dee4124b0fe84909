import { Group, Skeleton, Table, Text, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconCircleDashed, IconClock, IconMinus, IconNotebook, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { ComplianceRow } from '#contract/diaries.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { complianceOf, ENTRY_STATUSES, type EntryStatus } from '#domain/diaries/diary.ts';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { ReportActions } from '#ui/report-actions.tsx';
import { CardAnchor } from '../boards/card-anchor.tsx';
import { cardLink } from '../boards/card-link.ts';
import { lockedName } from '../participants/shown-name.ts';
import { useAccount } from '../session/use-account.ts';
import { ScheduleFrame } from '../visit-schedule/schedule-frame.tsx';
import classes from './compliance.module.css';
import { useCompliance } from './use-compliance.ts';

const COUNTED = ['submitted', 'late', 'missed'] as const;
const ICONS = { open: IconCircleDashed, submitted: IconCheck, late: IconClock, missed: IconX, waived: IconMinus };

/** Without a label, it is a sample in the legend. */
function Mark({ status, label, href }: { status: EntryStatus; label?: string; href?: string }): ReactNode {
  const Picture = ICONS[status];
  const look = { className: classes.mark, 'data-status': status, title: label };
  const picture = (
    <>
      <Picture size={14} stroke={2.5} aria-hidden />
      <VisuallyHidden>{label}</VisuallyHidden>
    </>
  );
  return href ? (
    <Link href={href} {...look}>
      {picture}
    </Link>
  ) : (
    <span {...look}>{picture}</span>
  );
}

function Row({ row, place }: { row: ComplianceRow; place: StudySite }): ReactNode {
  const { t } = useTranslation('diaries');
  const href = cardLink(useAccount().grants, { ...place, cardId: row.cardId }, row.isEnrolled);
  const name = row.participantName ?? lockedName(row.participantId, row.subjectId);
  const percent = complianceOf(row);
  return (
    <Table.Tr>
      <Table.Td>
        {href ? <CardAnchor href={href}>{name}</CardAnchor> : name}
        <Text size="xs" c="dimmed">
          {row.subjectId}
        </Text>
      </Table.Td>
      <Table.Td>
        {row.formName}
        <Text size="xs" c="dimmed">
          {t(`frequencies.${row.frequency}`)}
        </Text>
      </Table.Td>
      <Table.Td data-number fw={600}>
        {percent === null ? '–' : t('compliance.percent', { percent })}
      </Table.Td>
      {COUNTED.map((status) => (
        <Table.Td key={status} data-number>
          {row[status]}
        </Table.Td>
      ))}
      <Table.Td>
        <div className={classes.marks}>
          {row.recent.map(({ opensOn, closesOn, status, submissionId }) => (
            <Mark
              key={opensOn}
              status={status}
              label={`${[...new Set([opensOn, closesOn])].join(' – ')} · ${t(`statuses.${status}`)}`}
              href={submissionId ? submissionAddress({ submissionId }) : undefined}
            />
          ))}
        </div>
      </Table.Td>
    </Table.Tr>
  );
}

function Compliance({ place }: { place: StudySite }): ReactNode {
  const { t } = useTranslation('diaries');
  const { query, page, showPage, saveCsv } = useCompliance(place);
  if (query.error) return <LoadFailed error={query.error} onRetry={query.refetch} />;
  if (!query.data) return <Skeleton h={320} />;
  const { content, totalElements, size, totals } = query.data;
  if (totalElements === 0)
    return <EmptyState icon={IconNotebook} title={t('compliance.empty')} description={t('compliance.emptyHint')} />;
  const percent = complianceOf(totals);
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm">{percent !== null && t('compliance.totals', { percent, ...totals })}</Text>
        <ReportActions onExport={saveCsv} />
      </Group>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls on a narrow screen. */}
      <section className={classes.table} tabIndex={0} aria-label={t('compliance.title')}>
        <Table withTableBorder verticalSpacing={4}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t('compliance.participant')}</Table.Th>
              <Table.Th>{t('compliance.diary')}</Table.Th>
              <Table.Th data-number>{t('compliance.share')}</Table.Th>
              {COUNTED.map((status) => (
                <Table.Th key={status} data-number>
                  {t(`statuses.${status}`)}
                </Table.Th>
              ))}
              <Table.Th>{t('compliance.recent')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {content.map((row) => (
              <Row key={row.cardId + row.diaryId} row={row} place={place} />
            ))}
          </Table.Tbody>
        </Table>
      </section>
      <Group gap="md">
        {ENTRY_STATUSES.map((status) => (
          <Group key={status} gap={6} fz="xs">
            <Mark status={status} /> {t(`statuses.${status}`)}
          </Group>
        ))}
      </Group>
      {totalElements > size && <Pager page={page} size={size} total={totalElements} onPage={showPage} />}
    </>
  );
}

export default function ComplianceScreen(): ReactNode {
  return <ScheduleFrame view="diaries">{(place) => <Compliance place={place} />}</ScheduleFrame>;
}
