import { Alert, Box, Button, Group, Skeleton, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendar, IconPlus, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Card } from '#domain/boards/card.ts';
import { printedScheduleAddress } from '#domain/visits/addresses.ts';
import { MAY_BOOK } from '#domain/visits/rights.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useAccount } from '../session/use-account.ts';
import { AssignmentList } from '../submissions/assignment-list.tsx';
import { WaitingRequests } from '../visit-requests/waiting-requests.tsx';
import { BookingDialog } from './booking-dialog.tsx';
import { EncounterDetails } from './encounter-details.tsx';
import { colourOf, visitName } from './labels.ts';
import { ParticipationFacts } from './participation-facts.tsx';
import classes from './schedule.module.css';
import { useLiveVisits, useSchedule, useVisitForms } from './use-schedule.ts';
import { useVisitActs } from './use-visit-dialogs.ts';

export default function SchedulerTab({ card, isArchived }: { card: Card; isArchived: boolean }): ReactNode {
  const { t } = useTranslation('schedule');
  const { may } = useAccount();
  const { data: schedule, error, refetch } = useSchedule(card);
  const { forms, start } = useVisitForms(card);
  const actsOn = useVisitActs();
  const [isAdding, adding] = useDisclosure();
  useLiveVisits(card);
  if (!schedule) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />;
  const { participation, encounters, today, participantName } = schedule;
  const hasLeft = participation !== null && participation.state !== 'onStudy';
  const mayAdd = !isArchived && !hasLeft && card.state !== 'notEnrolled' && !card.deceased && may(MAY_BOOK, card);
  return (
    <Stack gap="md">
      {participation && participation.state !== 'onStudy' && (
        <Alert color="gray" role="note" py="xs">
          {t(`ended.${participation.state}`, { date: participation.endedOn })} {participation.endReason}
        </Alert>
      )}
      <WaitingRequests place={card} participantId={card.participantId} isReadOnly={isArchived} />
      {participation && (
        <ParticipationFacts card={card} schedule={schedule} participation={participation} isArchived={isArchived} />
      )}
      {encounters.length === 0 && (
        <EmptyState icon={IconCalendar} title={t('noVisits')} description={t('noVisitsHint')} />
      )}
      <ol className={classes.timeline} aria-label={t('visits')}>
        {encounters.map((encounter) => {
          const { encounterId, plannedForms } = encounter;
          const itsForms = forms?.filter(({ visitId }) => visitId === encounterId);
          const mayStart = itsForms?.length === 0 && plannedForms > 0 && actsOn(encounter).mayStartForms;
          return (
            <Box
              component="li"
              key={encounterId}
              aria-label={visitName(encounter, t)}
              style={{ '--mark': `var(--mantine-color-${colourOf(encounter)}-filled)` }}
            >
              <EncounterDetails encounter={encounter}>
                {mayStart && (
                  <Button variant="default" size="compact-sm" onClick={() => start(encounterId)}>
                    {t('startForms')}
                  </Button>
                )}
              </EncounterDetails>
              {itsForms && itsForms.length > 0 && (
                <AssignmentList assignments={itsForms.map((form) => ({ ...form, visitName: null }))} />
              )}
            </Box>
          );
        })}
      </ol>
      <Group gap="xs">
        {mayAdd && (
          <Button variant="default" leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('addUnplanned')}
          </Button>
        )}
        {encounters.length > 0 && (
          <Button
            variant="default"
            component={Link}
            href={printedScheduleAddress(card)}
            leftSection={<IconPrinter size={16} aria-hidden />}
          >
            {t('print.open')}
          </Button>
        )}
      </Group>
      {isAdding && <BookingDialog encounter={{ ...card, participantName, today }} onClose={adding.close} />}
    </Stack>
  );
}
