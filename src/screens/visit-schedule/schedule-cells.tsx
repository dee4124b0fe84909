import { Anchor, Text, UnstyledButton } from '@mantine/core';
import {
  IconAlertTriangle,
  IconBan,
  IconCalendar,
  IconCalendarCheck,
  IconCheck,
  IconHourglassLow,
  IconMinus,
  IconX,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { OverviewPerson } from '#contract/visit-schedule.ts';
import { printedScheduleAddress } from '#domain/visits/addresses.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { standingOf, type Standing } from '#domain/visits/overview.ts';
import { colourOf, personName } from '../schedule/labels.ts';
import classes from './visit-schedule.module.css';

const ICONS: Record<Standing, Icon> = {
  upcoming: IconCalendar,
  open: IconCalendarCheck,
  closing: IconHourglassLow,
  overdue: IconAlertTriangle,
  completed: IconCheck,
  missed: IconX,
  cancelled: IconBan,
  unscheduled: IconMinus,
  notExpected: IconBan,
};

export function PersonCell({ person, studyId }: { person: OverviewPerson; studyId: string }): ReactNode {
  const { t } = useTranslation('visit-schedule');
  const { t: words } = useTranslation('schedule');
  const { participantId, participantName, subjectId, hasLeft, state, groups } = person;
  const facts = [participantName ? subjectId : words('restricted'), ...groups].filter(Boolean).join(' · ');
  return (
    <>
      <Anchor
        component={Link}
        href={printedScheduleAddress({ studyId, participantId })}
        title={words('print.open')}
        size="sm"
        fw={600}
        c="inherit"
        display="block"
        py={2}
        truncate
      >
        {personName(person, words)}
      </Anchor>
      <Text size="xs" c="dimmed" title={facts} truncate>
        {facts}
      </Text>
      {person.encounters.some(({ isDeceased }) => isDeceased) && (
        <Text size="xs" fw={600}>
          {t('deceased')}
        </Text>
      )}
      {hasLeft && (
        <Text size="xs" fw={600}>
          {t(`states.${state ?? 'left'}`)}
        </Text>
      )}
    </>
  );
}

export function VisitCell({ encounter, onOpen }: { encounter: Encounter; onOpen: () => void }): ReactNode {
  const { t } = useTranslation('visit-schedule');
  const { t: words } = useTranslation('schedule');
  const { state, start, dueDate, daysOutsideWindow: days } = encounter;
  const standing = standingOf(encounter);
  const Picture = ICONS[standing];
  const date = state === 'scheduled' && start ? start.replace('T', ' ') : state !== 'cancelled' && dueDate;
  const lines = [date, days !== 0 && words(days < 0 ? 'early' : 'late', { count: Math.abs(days) })].filter(Boolean);
  const status = t(`standings.${standing}`);
  const colour = colourOf(encounter);
  return (
    <UnstyledButton
      className={classes.cell}
      data-quiet={standing === 'upcoming' || colour === 'gray' || undefined}
      style={{
        '--tint': `var(--mantine-color-${colour}-light)`,
        '--ink': `var(--mantine-color-${colour}-light-color)`,
      }}
      aria-label={[personName(encounter, words), encounter.name, status, ...lines].join(', ')}
      onClick={onOpen}
    >
      <span className={classes.status}>
        <Picture size={14} aria-hidden />
        {status}
      </span>
      {lines.map((line) => (
        <span key={String(line)}>{line}</span>
      ))}
    </UnstyledButton>
  );
}
