import { Anchor, Badge, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { StudySummary } from '#contract/studies.ts';
import type { StudySortField } from '#domain/studies/filters.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { phaseLabel, StateBadge } from '../labels.tsx';
import type { StudyList } from './use-study-list.ts';

export type StudyColumn = Column<StudySummary, StudySortField>;

function Enrolment({ study: { enrolled, noOfParticipants: goal } }: { study: StudySummary }): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Stack gap={4}>
      <Text truncate>{goal ? t('list.ofGoal', { enrolled, goal }) : enrolled}</Text>
      {goal ? <Progress size="sm" value={Math.min(100, (enrolled / goal) * 100)} aria-hidden /> : null}
    </Stack>
  );
}

function Name({
  study,
  href,
  children,
}: {
  study: StudySummary;
  href: string | undefined;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('studies');
  const { trialName, trialFullName, isActive, state } = study;
  return (
    <Stack gap={2} py={4} align="flex-start">
      <Group gap="xs" wrap="nowrap" maw="100%">
        {href ? (
          <Anchor component={Link} href={href} size="sm" fw={600} truncate title={trialName}>
            {trialName}
          </Anchor>
        ) : (
          <Text fw={600} truncate title={trialName}>
            {trialName}
          </Text>
        )}
        {!isActive && (
          <Badge color="gray" flex="none">
            {t('disabled')}
          </Badge>
        )}
      </Group>
      <Text size="xs" c="dimmed" truncate maw="100%" title={trialFullName}>
        {trialFullName}
      </Text>
      {children}
      <Group hiddenFrom="sm" maw="100%">
        <StateBadge state={state} />
      </Group>
    </Stack>
  );
}

interface StudyTableProps {
  list: StudyList;
  linkTo: (study: StudySummary) => string | undefined;
  underName?: (study: StudySummary) => ReactNode;
  lastColumn: StudyColumn;
  /** Shown when there is no study at all. */
  empty: ReactNode;
}

export function StudyTable({ list, linkTo, underName, lastColumn, empty }: StudyTableProps): ReactNode {
  const { t } = useTranslation('studies');
  const { query, change } = list;
  const { data, error, refetch, isPlaceholderData } = list.result;
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (data?.content.length === 0) {
    if (!list.isFiltered) return empty;
    return (
      <EmptyState icon={IconSearch} title={t('list.noMatch')}>
        <Button variant="default" onClick={list.clear}>
          {t('list.showAll')}
        </Button>
      </EmptyState>
    );
  }
  const sitesOf = ({ siteDetailsList }: StudySummary): ReactNode => {
    const names = siteDetailsList
      .map(({ siteName, state }) => (state === 'closed' ? t('list.closedSite', { siteName }) : siteName))
      .join(', ');
    return (
      <Text lineClamp={2} title={names}>
        {names || '–'}
      </Text>
    );
  };
  const columns: StudyColumn[] = [
    {
      title: t('list.study'),
      sortsBy: 'trialName',
      cell: (study) => (
        <Name study={study} href={linkTo(study)}>
          {underName?.(study)}
        </Name>
      ),
    },
    {
      title: t('fields.trialId'),
      sortsBy: 'trialId',
      width: 130,
      visibleFrom: 'lg',
      cell: ({ trialId }) => <Text truncate>{trialId || '–'}</Text>,
    },
    {
      title: t('list.status'),
      sortsBy: 'status',
      width: 180,
      visibleFrom: 'sm',
      cell: ({ state }) => <StateBadge state={state} />,
    },
    {
      title: t('fields.phase'),
      sortsBy: 'phase',
      width: 110,
      visibleFrom: 'md',
      cell: ({ phase }) => phaseLabel(t, phase) ?? '–',
    },
    { title: t('tabs.sites'), width: '17%', visibleFrom: 'md', cell: sitesOf },
    { title: t('list.enrolled'), sortsBy: 'enrolled', width: 120, cell: (study) => <Enrolment study={study} /> },
    { ...lastColumn, width: 124, visibleFrom: 'lg' },
  ];
  return (
    <>
      <DataTable
        label={t('title')}
        columns={columns}
        rows={data?.content}
        idOf={({ studyId }) => studyId}
        skeletonRows={5}
        isRefreshing={isPlaceholderData}
        sort={query.sort}
        onSort={(sort) => change({ sort })}
      />
      {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
    </>
  );
}
