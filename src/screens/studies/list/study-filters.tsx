import { Checkbox, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from '#domain/studies/limits.ts';
import { stateOf, STUDY_STATUSES } from '#domain/studies/status.ts';
import { PHASES } from '#domain/studies/study.ts';
import { SearchBox } from '#ui/search-box.tsx';
import type { StudyList } from './use-study-list.ts';

export function StudyFilters({
  list: { query, change },
  children,
}: {
  list: StudyList;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('studies');
  const statuses = STUDY_STATUSES.map((status) => ({
    value: status,
    label: t(`states.${stateOf({ status, archived: false })}`),
  }));
  return (
    <Group gap="xs">
      <SearchBox
        aria-label={t('list.search')}
        placeholder={t('list.searchHint')}
        maxLength={MAX_SEARCH_LENGTH}
        flex="1 1 260px"
        maw={380}
        value={query.search ?? ''}
        onChange={(text) => change({ search: text })}
      />
      <NativeSelect
        aria-label={t('list.status')}
        data={[{ value: '', label: t('list.anyStatus') }, ...statuses]}
        value={query.status ?? ''}
        onChange={({ currentTarget }) => change({ status: currentTarget.value })}
      />
      <NativeSelect
        aria-label={t('fields.phase')}
        data={[
          { value: '', label: t('list.anyPhase') },
          ...PHASES.map((value) => ({ value, label: t(`phases.${value}`) })),
        ]}
        value={query.phase ?? ''}
        onChange={({ currentTarget }) => change({ phase: currentTarget.value })}
      />
      {children}
      <Checkbox
        label={t('list.archivedOnly')}
        checked={query.archived ?? false}
        onChange={({ currentTarget }) => change({ archived: currentTarget.checked ? 'true' : '' })}
      />
    </Group>
  );
}
