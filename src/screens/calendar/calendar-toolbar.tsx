import { ActionIcon, Button, Group, NativeSelect, SegmentedControl, Title } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { CALENDAR_VIEWS, turnPage } from '#domain/visits/calendar-range.ts';
import { SearchBox } from '#ui/search-box.tsx';
import type { Calendar } from './use-calendar.ts';

interface CalendarToolbarProps {
  calendar: Calendar;
  today: string;
  staff: { userId: string; name: string }[];
}

export function CalendarToolbar({ calendar, today, staff }: CalendarToolbarProps): ReactNode {
  const { t, i18n } = useTranslation('calendar');
  const { view, date, range, staffId, search, setSearch, show } = calendar;
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(i18n.language, { ...options, timeZone: 'UTC' });
  const period =
    view === 'month'
      ? format({ month: 'long', year: 'numeric' }).format(new Date(date))
      : format({ dateStyle: view === 'day' ? 'full' : 'medium' }).formatRange(new Date(range.from), new Date(range.to));
  return (
    <Group justify="space-between" gap="xs">
      <Group gap="xs">
        <Button variant="default" onClick={() => show({ date: today })}>
          {t('today')}
        </Button>
        <ActionIcon.Group>
          <ActionIcon
            variant="default"
            size="input-sm"
            aria-label={t('previous')}
            onClick={() => show({ date: turnPage(view, date, -1) })}
          >
            <IconChevronLeft size={16} aria-hidden />
          </ActionIcon>
          <ActionIcon
            variant="default"
            size="input-sm"
            aria-label={t('next')}
            onClick={() => show({ date: turnPage(view, date, 1) })}
          >
            <IconChevronRight size={16} aria-hidden />
          </ActionIcon>
        </ActionIcon.Group>
        <Title order={2} fz="md" aria-live="polite">
          {period}
        </Title>
      </Group>
      <Group gap="xs">
        <SearchBox w={190} aria-label={t('search')} maxLength={MAX_SEARCH_LENGTH} value={search} onChange={setSearch} />
        <NativeSelect
          maw={180}
          aria-label={t('staff')}
          data={[
            { value: '', label: t('allStaff') },
            ...staff.map(({ userId, name }) => ({ value: userId, label: name })),
          ]}
          value={staffId}
          onChange={({ target }) => show({ staffId: target.value })}
        />
        <SegmentedControl
          aria-label={t('viewLabel')}
          data={CALENDAR_VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
          value={view}
          onChange={(chosen) => show({ view: chosen })}
        />
      </Group>
    </Group>
  );
}
