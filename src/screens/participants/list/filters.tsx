import { Badge, Button, NativeSelect, Popover, SimpleGrid, TextInput } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GENDERS } from '#domain/participants/participant.ts';
import { useMyStudies } from '../../shared/use-my-studies.ts';
import { choiceLabel } from '../describe-value.ts';
import type { Option } from '../form/fields.tsx';
import { useKnownTags } from '../form/use-suggestions.ts';
import { ConditionFilter } from './condition-filter.tsx';
import type { ListView, ViewChanges } from './use-list-view.ts';

function FilterFields({ view: { given, change } }: { view: ListView }): ReactNode {
  const { t } = useTranslation(['participants', 'common']);
  const studies = useMyStudies();
  const tags = useKnownTags();
  const sites = new Map(
    studies.flatMap(({ siteDetailsList }) => siteDetailsList.map(({ siteUuid, siteName }) => [siteUuid, siteName])),
  );
  const bind = (
    name: keyof ViewChanges,
  ): { value: string; onChange: (event: { currentTarget: { value: string } }) => void } => ({
    value: given[name] ?? '',
    onChange: ({ currentTarget }) => change({ [name]: currentTarget.value }),
  });
  const select = (name: keyof ViewChanges, label: string, options: (Option | string)[]): ReactNode => (
    <NativeSelect label={label} data={[{ value: '', label: t('filters.any') }, ...options]} {...bind(name)} />
  );
  const either = (yes: string, no: string): Option[] => [
    { value: 'true', label: yes },
    { value: 'false', label: no },
  ];
  return (
    <SimpleGrid cols={2} spacing="sm" verticalSpacing="xs">
      {select(
        'studyId',
        t('common:study'),
        studies.map(({ studyId, trialName }) => ({ value: studyId, label: trialName })),
      )}
      {select('assigned', t('filters.assigned'), either(t('yes'), t('no')))}
      {select(
        'homeSiteId',
        t('homeSite'),
        [...sites].map(([value, label]) => ({ value, label })),
      )}
      {select('restricted', t('filters.restricted'), either(t('badges.restricted'), t('filters.open')))}
      {select('doNotContact', t('filters.contact'), either(t('badges.doNotContact'), t('filters.contactAllowed')))}
      {select('incomplete', t('filters.record'), either(t('badges.incomplete'), t('filters.complete')))}
      <TextInput label={t('filters.minAge')} type="number" min={0} max={150} {...bind('minAge')} />
      <TextInput label={t('filters.maxAge')} type="number" min={0} max={150} {...bind('maxAge')} />
      {select(
        'gender',
        t('fields.gender'),
        GENDERS.map((value) => ({ value, label: choiceLabel(t, 'gender', value) })),
      )}
      {select('deceased', t('fields.deceased'), either(t('yes'), t('no')))}
      {select('tag', t('filters.tag'), tags)}
      <ConditionFilter value={given.condition ?? ''} onChange={(condition) => change({ condition })} />
    </SimpleGrid>
  );
}

export function Filters({ view }: { view: ListView }): ReactNode {
  const { t } = useTranslation('participants');
  const count = view.filterCount > 0 && (
    <Badge size="sm" circle>
      {view.filterCount}
    </Badge>
  );
  return (
    <Popover position="bottom-start" width="min(420px, 94vw)" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" leftSection={<IconFilter size={16} aria-hidden />} rightSection={count}>
          {t('filters.title')}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <FilterFields view={view} />
      </Popover.Dropdown>
    </Popover>
  );
}
