import { Anchor, Button, Checkbox, Chip, Group, NativeSelect, Text } from '@mantine/core';
import { IconClipboardCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { WorklistSort } from '#contract/form-assignments.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { DueDate } from './assignment-list.tsx';
import { Byline, formTitle, personOf, StateBadges } from './labels.tsx';
import { useWorklist } from './use-worklist.ts';

function useColumns(): Column<Assignment, WorklistSort>[] {
  const { t } = useTranslation('submissions');
  return [
    {
      title: t('form'),
      sortsBy: 'formName',
      cell: (row) => (
        <>
          <Anchor component={Link} href={submissionAddress(row)} size="sm" fw={600} title={formTitle(row)}>
            {formTitle(row)}
          </Anchor>
          <Text size="xs" c="dimmed" hiddenFrom="sm" truncate>
            {personOf(row)}
          </Text>
        </>
      ),
    },
    {
      title: t('worklist.participant'),
      sortsBy: 'participant',
      visibleFrom: 'sm',
      cell: (row) => [row.participantName && row.subjectId, personOf(row)].filter(Boolean).join(' · '),
    },
    {
      title: t('worklist.status'),
      sortsBy: 'state',
      width: { base: 136, sm: 200 },
      cell: (row) => <StateBadges assignment={row} mayWrap />,
    },
    {
      title: t('queries.title'),
      sortsBy: 'queries',
      visibleFrom: 'sm',
      width: 120,
      cell: (row) => row.unresolvedQueries || '-',
    },
    {
      title: t('worklist.when'),
      sortsBy: 'dueOn',
      visibleFrom: 'md',
      width: '26%',
      cell: (row) =>
        row.submittedAt ? (
          <Byline by={row.submittedBy} at={row.submittedAt} />
        ) : row.dueOn ? (
          <DueDate assignment={row} />
        ) : (
          '-'
        ),
    },
  ];
}

export function Worklist({ place, hasOtherSites }: { place: StudySite; hasOtherSites: boolean }): ReactNode {
  const { t } = useTranslation('submissions');
  const { query, change, typed, search, views, list, forms } = useWorklist(place);
  const { data, error } = list;
  const columns = useColumns();
  const isFiltered = typed !== '' || query.view !== 'all' || query.formId !== undefined || query.page > 0;
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Chip.Group value={query.view} onChange={(view) => change({ view: views.find((one) => one === view) })}>
          <Group gap={6} role="radiogroup" aria-label={t('worklist.show')}>
            {views.map((view) => (
              <Chip key={view} value={view} name="view" size="sm">
                {t(`worklist.views.${view}`)}
                {data && ` · ${data.counts[view]}`}
              </Chip>
            ))}
          </Group>
        </Chip.Group>
        <Group gap="sm">
          <SearchBox
            aria-label={t('worklist.search')}
            maxLength={MAX_SEARCH_LENGTH}
            w={260}
            value={typed}
            onChange={search}
          />
          {hasOtherSites && (
            <Checkbox
              label={t('worklist.allSites')}
              checked={Boolean(query.allSites)}
              onChange={({ target }) => change({ allSites: target.checked })}
            />
          )}
          {forms.length > 1 && (
            <NativeSelect
              maw={200}
              aria-label={t('form')}
              data={[
                { value: '', label: t('worklist.allForms') },
                ...forms.map(({ formId, name }) => ({ value: formId, label: name })),
              ]}
              value={query.formId ?? ''}
              onChange={({ target }) => change({ formId: target.value })}
            />
          )}
        </Group>
      </Group>
      {error ? (
        <LoadFailed error={error} onRetry={list.refetch} />
      ) : data?.content.length === 0 ? (
        <EmptyState
          icon={IconClipboardCheck}
          title={t(isFiltered ? 'worklist.noMatch' : 'noneAssigned')}
          description={isFiltered ? undefined : t('worklist.emptyHint')}
        >
          {isFiltered ? (
            <Button
              variant="default"
              onClick={() => {
                search('');
                change({ view: '', formId: '' });
              }}
            >
              {t('worklist.showAll')}
            </Button>
          ) : (
            <Button variant="default" component={Link} href={`/recruitment?${new URLSearchParams({ ...place })}`}>
              {t('worklist.toBoard')}
            </Button>
          )}
        </EmptyState>
      ) : (
        <>
          <DataTable
            label={t('forms')}
            columns={columns}
            rows={data?.content}
            idOf={({ submissionId }) => submissionId}
            sort={query.sort}
            onSort={(sort) => change({ sort })}
            skeletonRows={8}
            isRefreshing={list.isPlaceholderData}
          />
          {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
        </>
      )}
    </>
  );
}
