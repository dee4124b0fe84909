import { Skeleton, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { useAccount } from '../session/use-account.ts';
import classes from './activity-timeline.module.css';
import { ChangeLine } from './change-line.tsx';
import { describeEntry } from './describe-entry.ts';
import { ACTIVITY_PAGE_SIZE, useActivity } from './use-activity.ts';

/** With `studyId`, the entries of the person's other studies are left out. */
export default function ActivityTimeline({
  participantId,
  studyId,
}: {
  participantId: string;
  studyId?: string;
}): ReactNode {
  const { t, i18n } = useTranslation('activity');
  const { t: participants } = useTranslation('participants');
  const { t: profile } = useTranslation('profile');
  const { t: boards } = useTranslation('boards');
  const { timeZone } = useAccount();
  const [page, setPage] = useState(0);
  const { data, error, refetch } = useActivity(participantId, studyId, page);
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  if (!data) return <Skeleton height={120} />;
  const wording = { activity: t, participants, profile, boards, language: i18n.language, options: data.options };
  return (
    <Stack gap="sm" pt={6}>
      <ol className={classes.timeline} aria-label={t('title')}>
        {data.activityHistoryList.map((record) => {
          const { title, lines } = describeEntry(record, wording);
          return (
            <li key={record.id}>
              <Text size="sm" fw={550}>
                {title}
              </Text>
              {lines.map((line) => (
                <ChangeLine key={line.label} {...line} />
              ))}
              {record.reason && <ChangeLine label={t('reason')} before="" after={record.reason} />}
              <Text size="xs" c="dimmed">
                {record.displayName ?? t(record.isByParticipant ? 'participant' : 'system')} ·{' '}
                <time dateTime={record.time} title={timeZone}>
                  {dateTimeIn(timeZone, new Date(record.time))}
                </time>
              </Text>
            </li>
          );
        })}
      </ol>
      {data.totalElements > ACTIVITY_PAGE_SIZE && (
        <Pager page={page} size={ACTIVITY_PAGE_SIZE} total={data.totalElements} onPage={setPage} />
      )}
    </Stack>
  );
}
