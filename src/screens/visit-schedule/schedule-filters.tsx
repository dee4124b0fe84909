import { Button, Group, NativeSelect } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PRESENCES, STANDINGS } from '#domain/visits/overview.ts';
import { SearchBox } from '#ui/search-box.tsx';
import type { VisitSchedule } from './use-visit-schedule.ts';

export function ScheduleFilters({ schedule }: { schedule: VisitSchedule }): ReactNode {
  const { t } = useTranslation(['visit-schedule', 'common']);
  const { query, change, search, setSearch, clear, exporting } = schedule;
  const { visits = [], groups = [] } = schedule.overview.data ?? {};
  const options = {
    visitId: visits.map(({ visitId, name }) => ({ value: visitId, label: name })),
    standing: STANDINGS.map((value) => ({ value, label: t(`standings.${value}`) })),
    presence: PRESENCES.map((value) => ({ value, label: t(`states.${value}`) })),
    groupId: groups.map(({ groupId, name }) => ({ value: groupId, label: name })),
  };
  return (
    <Group gap="xs">
      <SearchBox w={210} maxLength={200} aria-label={t('search')} value={search} onChange={setSearch} />
      {(Object.keys(options) as (keyof typeof options)[])
        .filter((name) => options[name].length > 0)
        .map((name) => (
          <NativeSelect
            key={name}
            maw={170}
            aria-label={t(`filters.${name}`)}
            data={[{ value: '', label: t(`any.${name}`) }, ...options[name]]}
            value={query[name] ?? ''}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        ))}
      {clear && (
        <Button variant="subtle" color="gray" onClick={clear}>
          {t('common:clear')}
        </Button>
      )}
      <Button variant="default" ml="auto" leftSection={<IconDownload size={16} aria-hidden />} {...exporting}>
        {t('common:exportCsv')}
      </Button>
    </Group>
  );
}
