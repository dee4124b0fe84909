import { Button } from '@mantine/core';
import type { TFunction } from 'i18next';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Encounter } from '#domain/visits/encounter.ts';
import { lockedName } from '../participants/shown-name.ts';
import { BookingDialog } from '../schedule/booking-dialog.tsx';
import { visitName } from '../schedule/labels.ts';
import { useVisitActs } from '../schedule/use-visit-dialogs.ts';
import { VisitStatusMenu } from '../schedule/visit-status-menu.tsx';
import { PersonLink } from './person-link.tsx';
import { Task } from './task-list.tsx';

const timeOf = (wallTime: string | null): string => wallTime?.slice(11) ?? '';

function timing(encounter: Encounter, t: TFunction<'daily'>): (string | null)[] {
  const { state, start, end, bookedDate, latestDate, today, staffName } = encounter;
  const booking = state === 'scheduled' ? bookedDate : null;
  if (booking === today) return [`${timeOf(start)}–${timeOf(end)}`, staffName];
  if (booking && booking < today) return [t('noOutcome', { date: booking })];
  const lastDay = latestDate === today ? 'closesToday' : (latestDate ?? today) < today ? 'closed' : 'closes';
  return [
    latestDate && t(lastDay, { date: latestDate }),
    booking ? t('booked', { date: booking, time: timeOf(start) }) : t('notBooked'),
  ];
}

export function VisitTask({ encounter, where }: { encounter: Encounter; where: string }): ReactNode {
  const { t } = useTranslation('daily');
  const { t: schedule } = useTranslation('schedule');
  const [isBooking, setIsBooking] = useState(false);
  const { participantName, participantId, subjectId, visitId, state, bookedDate, today } = encounter;
  const name = participantName ?? lockedName(participantId, subjectId);
  const isExpected = state === 'scheduled' && bookedDate !== null && bookedDate >= today;
  const { mayBook } = useVisitActs()(encounter);
  return (
    <Task
      title={
        <PersonLink card={encounter} isEnrolled={visitId !== null} tab="scheduler">
          {name}
        </PersonLink>
      }
      what={[visitName(encounter, schedule), ...timing(encounter, t)].filter(Boolean).join(' · ')}
      where={where}
    >
      {mayBook && !isExpected && (
        <Button
          variant="default"
          size="compact-sm"
          aria-label={t('bookFor', { name })}
          onClick={() => setIsBooking(true)}
        >
          {t('book')}
        </Button>
      )}
      <VisitStatusMenu encounter={encounter} />
      {isBooking && <BookingDialog encounter={encounter} onClose={() => setIsBooking(false)} />}
    </Task>
  );
}
