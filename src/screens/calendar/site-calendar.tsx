import { Alert, Skeleton, Stack } from '@mantine/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAX_CALENDAR_ENTRIES } from '#domain/visits/limits.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { BookingDialog } from '../schedule/booking-dialog.tsx';
import { EncounterDetails } from '../schedule/encounter-details.tsx';
import type { Slot } from '../schedule/use-booking.ts';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { Agenda } from './agenda.tsx';
import { CalendarToolbar } from './calendar-toolbar.tsx';
import { PersonLink } from './person-link.tsx';
import { useCalendar } from './use-calendar.ts';

const CalendarGrid = lazy(() => import('./calendar-grid.tsx'));

interface SiteCalendarProps {
  place: StudySite;
  timeZone: string;
  staff: { userId: string; name: string }[];
  onAdd?: (slot: Slot) => void;
}

export function SiteCalendar({ place, timeZone, staff, onAdd }: SiteCalendarProps): ReactNode {
  const { t } = useTranslation(['calendar', 'schedule']);
  const [today] = useState(() => dateIn(timeZone, new Date()));
  const calendar = useCalendar(place, today);
  const { view, date, entries } = calendar;
  const [openId, open] = useState<string>();
  const [moved, setMoved] = useState<{ encounter: Encounter; slot: Slot }>();
  const encounters = entries.data?.content;
  const latest = (wanted?: string): Encounter | undefined =>
    encounters?.find(({ encounterId }) => encounterId === wanted);
  const opened = latest(openId);
  const skeleton = <Skeleton h={480} />;
  if (openId && encounters && !opened) open(undefined);
  return (
    <>
      <CalendarToolbar calendar={calendar} today={today} staff={staff} />
      {entries.error ? <LoadFailed error={entries.error} onRetry={entries.refetch} /> : !encounters && skeleton}
      {entries.data?.isCutShort && (
        <Alert color="yellow" py="xs">
          {t('cutShort', { max: MAX_CALENDAR_ENTRIES })}
        </Alert>
      )}
      {encounters && view === 'agenda' && <Agenda encounters={encounters} />}
      {encounters && view !== 'agenda' && (
        <Suspense fallback={skeleton}>
          <CalendarGrid
            view={view}
            date={date}
            timeZone={timeZone}
            encounters={encounters}
            onOpen={open}
            onMove={(encounter, slot) => setMoved({ encounter, slot })}
            onAdd={onAdd}
          />
        </Suspense>
      )}
      {opened && (
        <StackedModal title={t('encounter')} size={520} onClose={() => open(undefined)}>
          <Stack gap="sm">
            <PersonLink encounter={opened} />
            <EncounterDetails encounter={opened} />
          </Stack>
        </StackedModal>
      )}
      {moved && (
        <BookingDialog
          encounter={latest(moved.encounter.encounterId) ?? moved.encounter}
          slot={moved.slot}
          onClose={() => setMoved(undefined)}
        />
      )}
    </>
  );
}
