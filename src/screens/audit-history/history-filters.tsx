import { Button, Group, NativeSelect, Select } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inOrganisation } from '#domain/access/permissions.ts';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { useAccount } from '../session/use-account.ts';
import { typeLabel } from './describe-record.ts';
import { usePeopleNamed, type AuditHistory } from './use-audit-history.ts';

const ACTIONS = [
  'create',
  'update',
  'delete',
  'view',
  'list',
  'export',
  'sign-in',
  'sign-in-failed',
  'refused',
] as const;
const FIELD = { flex: '1 1 110px', size: 'xs' };

function DateFilter({
  end,
  history: { query, change },
}: {
  end: 'startTime' | 'endTime';
  history: AuditHistory;
}): ReactNode {
  const { t } = useTranslation('audit');
  const [typed, setTyped] = useState(query[end] ?? '');
  return (
    <DateField
      {...FIELD}
      flex="0 1 110px"
      label={t(`filters.${end}`)}
      value={typed}
      error={typed.length >= 10 && !isCalendarDate(typed) && describeFailure({ code: 'DateInvalid' })}
      onChange={(date) => {
        setTyped(date);
        if (!date || isCalendarDate(date)) change({ [end]: date });
      }}
    />
  );
}

function ParticipantFilter({ history: { query, change, records } }: { history: AuditHistory }): ReactNode {
  const { t } = useTranslation('audit');
  const [typed, setTyped] = useState('');
  const chosen = query.participantId;
  const named = records.data?.content.find(({ participantId }) => participantId === chosen)?.participantName;
  const label = named ?? t('filters.oneParticipant');
  const people = usePeopleNamed(chosen && typed === label ? '' : typed).filter(({ id }) => id !== chosen);
  return (
    <Select
      {...FIELD}
      label={t('filters.participantId')}
      placeholder={t('filters.typeName')}
      searchable
      clearable
      clearButtonProps={{ 'aria-label': t('filters.anyParticipant') }}
      filter={({ options }) => options}
      comboboxProps={{ width: 280, position: 'bottom-start' }}
      onSearchChange={setTyped}
      data={[
        ...(chosen ? [{ value: chosen, label }] : []),
        ...people.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={chosen ?? null}
      onChange={(participantId) => change({ participantId: participantId ?? '' })}
    />
  );
}

export function HistoryFilters({ history }: { history: AuditHistory }): ReactNode {
  const { t, i18n } = useTranslation('audit');
  const { may } = useAccount();
  const { query, change, clear, choices } = history;
  const [clearings, setClearings] = useState(0);
  const named = (filter: 'userId' | 'studyId' | 'siteId'): { value: string; label: string }[] =>
    choices?.[filter].map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const lists = {
    userId: named('userId'),
    studyId: named('studyId'),
    siteId: named('siteId'),
    recordType: (choices?.types ?? [])
      .map((value) => ({ value, label: typeLabel(t, value) }))
      .toSorted((one, other) => one.label.localeCompare(other.label, i18n.language)),
    action: ACTIONS.map((value) => ({ value, label: t(`actions.${value}`) })),
  };
  return (
    <Group key={clearings} gap="xs" align="flex-start">
      {(Object.keys(lists) as (keyof typeof lists)[]).map((filter) => (
        <NativeSelect
          key={filter}
          {...FIELD}
          label={t(`filters.${filter}`)}
          data={[{ value: '', label: t('filters.any') }, ...lists[filter]]}
          value={query[filter] ?? ''}
          onChange={({ target }) => change({ [filter]: target.value })}
        />
      ))}
      {may(inOrganisation('PARTICIPANTS:VIEW')) && <ParticipantFilter history={history} />}
      <DateFilter end="startTime" history={history} />
      <DateFilter end="endTime" history={history} />
      <Button
        variant="subtle"
        color="gray"
        size="xs"
        style={{ alignSelf: 'flex-end' }}
        onClick={() => {
          clear();
          setClearings(clearings + 1);
        }}
      >
        {t('filters.clear')}
      </Button>
    </Group>
  );
}
