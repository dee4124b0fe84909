import { Button, Skeleton, Table, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { bookingText, visitName } from './labels.ts';
import { useSchedule } from './use-schedule.ts';

const COLUMNS = ['visit', 'appointment', 'window', 'status'] as const;

/** For the participant to take home, so it has no notes, deviations or randomisation. */
export default function PrintedScheduleScreen(): ReactNode {
  const { t } = useTranslation('schedule');
  const { data: schedule, error, refetch } = useSchedule(useParams<{ studyId: string; participantId: string }>());
  const print = (
    <Button data-not-printed leftSection={<IconPrinter size={16} aria-hidden />} onClick={() => window.print()}>
      {t('print.action')}
    </Button>
  );
  if (!schedule)
    return (
      <Page title={t('print.title')}>
        {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />}
      </Page>
    );
  return (
    <Page title={t('print.title')} actions={print}>
      <Text fw={600}>
        {[schedule.participantName, schedule.subjectId, schedule.studyName, schedule.siteName]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      <Table.ScrollContainer minWidth={600} type="native" tabIndex={0}>
        <Table withTableBorder maw={900}>
          <Table.Thead>
            <Table.Tr>
              {COLUMNS.map((column) => (
                <Table.Th key={column}>{t(`print.${column}`)}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {schedule.encounters
              .filter(({ state }) => state !== 'cancelled')
              .map((encounter) => {
                const {
                  encounterId,
                  actualDate,
                  contactMethod,
                  earliestDate: earliest,
                  latestDate: latest,
                  state,
                } = encounter;
                return (
                  <Table.Tr key={encounterId}>
                    <Table.Th scope="row">{visitName(encounter, t)}</Table.Th>
                    <Table.Td>
                      {actualDate ??
                        [bookingText(encounter), encounter.start && contactMethod && t(`method.${contactMethod}`)]
                          .filter(Boolean)
                          .join(' · ')}
                    </Table.Td>
                    <Table.Td>{earliest === latest ? earliest : t('print.range', { earliest, latest })}</Table.Td>
                    <Table.Td>
                      {state === 'scheduled' && encounter.isDeceased ? t('notExpected') : t(`status.${state}`)}
                    </Table.Td>
                  </Table.Tr>
                );
              })}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      <Text size="xs" c="dimmed">
        {t('print.asOf', { date: schedule.today, timeZone: schedule.timeZone.replaceAll('_', ' ') })}
      </Text>
    </Page>
  );
}
