import { IconCalendar, IconVideo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Task } from '../parts.tsx';
import { useVisits, useVisitWords } from './use-visits.ts';

/** On its day, a video visit leads straight to the meeting. */
export default function NextVisit(): ReactNode {
  const { t } = useTranslation('portal-visits');
  const words = useVisitWords();
  const { visits, today = '' } = useVisits().data ?? {};
  const booked = visits?.filter(({ state, start, date }) => state === 'scheduled' && start && date >= today);
  const meeting = booked?.find(({ hasMeeting, date }) => hasMeeting && date === today);
  const visit = meeting ?? booked?.[0];
  if (!visit) return null;
  return (
    <Task
      href={meeting ? `/meeting/${visit.encounterId}` : '/visits'}
      icon={meeting ? IconVideo : IconCalendar}
      title={t(meeting ? 'join' : 'next')}
      detail={`${words.name(visit)} · ${words.when(visit)}`}
      isDue={visit.date === today}
    />
  );
}
