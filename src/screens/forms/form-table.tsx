import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { IconForms, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { FORM_SORTS } from '#contract/forms.ts';
import { formAddress } from '#domain/forms/addresses.ts';
import type { FormSummary } from '#domain/forms/form.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { DataTable, type Column } from '#ui/data-table.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { ListPager } from '#ui/pager.tsx';
import { useAccount } from '../session/use-account.ts';
import { FormStateBadge } from './form-badges.tsx';
import { FormFilters } from './form-filters.tsx';
import { FormMenu } from './form-menu.tsx';
import type { FormList } from './use-form-list.ts';

type FormColumn = Column<FormSummary, (typeof FORM_SORTS)[number]>;

function useColumns(withStudy: boolean, isClosed: boolean): FormColumn[] {
  const { t } = useTranslation(['forms', 'common']);
  const { timeZone } = useAccount();
  const second: FormColumn = withStudy
    ? { title: t('common:study'), visibleFrom: 'sm', width: '14%', cell: ({ studyName }) => studyName ?? t('library') }
    : { title: t('columns.tags'), visibleFrom: 'lg', width: '14%', cell: ({ tags }) => tags.join(', ') || '-' };
  return [
    {
      title: t('columns.name'),
      sortsBy: 'name',
      cell: (form) => (
        <Group gap="xs" wrap="nowrap">
          <Anchor component={Link} href={formAddress(form)} size="sm" fw={600} title={form.name} lineClamp={2}>
            {form.name}
          </Anchor>
          {form.isScreening && (
            <Badge flex="none" visibleFrom="xs">
              {t('isDefault')}
            </Badge>
          )}
        </Group>
      ),
    },
    second,
    {
      title: t('columns.type'),
      sortsBy: 'formType',
      visibleFrom: 'md',
      width: 184,
      cell: ({ formType }) => t(`types.${formType}`),
    },
    {
      title: t('columns.version'),
      visibleFrom: 'sm',
      width: 130,
      cell: ({ formVersion, approvedVersion }) => (
        <>
          {formVersion}{' '}
          {approvedVersion && approvedVersion !== formVersion && (
            <Text span size="xs" c="dimmed">
              {t('inUse', { version: approvedVersion })}
            </Text>
          )}
        </>
      ),
    },
    {
      title: t('columns.state'),
      sortsBy: 'state',
      width: { base: 168, sm: 184 },
      cell: ({ state }) => <FormStateBadge state={state} />,
    },
    {
      title: t('columns.updated'),
      sortsBy: 'updatedAt',
      visibleFrom: 'lg',
      width: 110,
      cell: ({ updatedAt, updatedBy }) => (
        <span title={updatedBy ?? undefined}>{dateIn(timeZone, new Date(updatedAt))}</span>
      ),
    },
    {
      title: t('columns.actions'),
      width: { base: 64, sm: 80 },
      cell: (form) => <FormMenu form={form} isClosed={isClosed} />,
    },
  ];
}

interface FormTableProps {
  list: FormList;
  emptyHint: string;
  /** Its study is archived. */
  isClosed?: boolean;
}

export function FormTable({ list, emptyHint, isClosed = false }: FormTableProps): ReactNode {
  const { t } = useTranslation('forms');
  const { query, change, clear, forms } = list;
  const { data, error } = forms;
  const columns = useColumns(Boolean(query.everywhere), isClosed);
  const isFiltered = [query.search, query.tag, query.formType, query.state, query.page].some(Boolean);
  return (
    <>
      <FormFilters list={list} />
      {error ? (
        <LoadFailed error={error} onRetry={forms.refetch} />
      ) : data?.content.length === 0 ? (
        <EmptyState
          icon={isFiltered ? IconSearch : IconForms}
          title={t(isFiltered ? 'noMatch' : 'empty')}
          description={isFiltered ? undefined : emptyHint}
        >
          {isFiltered && (
            <Button variant="default" onClick={clear}>
              {t('showAll')}
            </Button>
          )}
        </EmptyState>
      ) : (
        <>
          <DataTable
            label={t('title')}
            columns={columns}
            rows={data?.content}
            idOf={({ formId }) => formId}
            skeletonRows={4}
            isRefreshing={forms.isPlaceholderData}
            sort={query.sort}
            onSort={(sort) => change({ sort })}
          />
          {data && <ListPager query={query} total={data.totalElements} onChange={change} />}
        </>
      )}
    </>
  );
}
