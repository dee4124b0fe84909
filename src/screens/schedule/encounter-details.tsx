import { Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Encounter } from '#domain/visits/encounter.ts';
import { JoinMeetingButton } from '../meetings/join-button.tsx';
import { BookingDialog } from './booking-dialog.tsx';
import { EncounterBadge } from './encounter-badge.tsx';
import { bookingText, visitName, windowText } from './labels.ts';
import { CancelBookingDialog } from './status-dialogs.tsx';
import { useVisitActs } from './use-visit-dialogs.ts';
import { VisitStatusMenu } from './visit-status-menu.tsx';

/** One visit with all that can be done to it. `children` are further buttons. */
export function EncounterDetails({ encounter, children }: { encounter: Encounter; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('schedule');
  const { mayBook, mayCancelBooking } = useVisitActs()(encounter);
  const [asked, ask] = useState<'book' | 'unbook'>();
  const { actualDate, contactMethod, staffName, note, deviationReason, start, isStopped, state } = encounter;
  const booking =
    start &&
    state !== 'cancelled' &&
    [bookingText(encounter), contactMethod && t(`method.${contactMethod}`), staffName].filter(Boolean).join(' · ');
  const lines = [
    windowText(encounter, t),
    isStopped && t('stopped'),
    encounter.isDeceased && state === 'scheduled' && t('notExpected'),
    deviationReason && t('deviation', { reason: deviationReason }),
    note,
  ];
  return (
    <Stack gap={2} flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <Text fw={600} size="sm">
            {visitName(encounter, t)}
          </Text>
          <EncounterBadge encounter={encounter} />
        </Group>
        <VisitStatusMenu encounter={encounter} />
      </Group>
      {(actualDate ?? booking) && <Text size="sm">{actualDate ? t('tookPlace', { date: actualDate }) : booking}</Text>}
      {lines.filter(Boolean).map((line) => (
        <Text key={String(line)} size="xs" c="dimmed" style={{ whiteSpace: 'pre-wrap' }}>
          {line}
        </Text>
      ))}
      {(mayBook || mayCancelBooking || encounter.hasMeeting || children) && (
        <Group gap={6} mt={4}>
          {encounter.hasMeeting && <JoinMeetingButton encounter={encounter} />}
          {mayBook && (
            <Button variant="default" size="compact-sm" onClick={() => ask('book')}>
              {t(start ? 'move' : 'book')}
            </Button>
          )}
          {mayCancelBooking && (
            <Button variant="default" size="compact-sm" onClick={() => ask('unbook')}>
              {t('unbook.action')}
            </Button>
          )}
          {children}
        </Group>
      )}
      {asked === 'book' && <BookingDialog encounter={encounter} onClose={() => ask(undefined)} />}
      {asked === 'unbook' && <CancelBookingDialog encounter={encounter} onClose={() => ask(undefined)} />}
    </Stack>
  );
}
