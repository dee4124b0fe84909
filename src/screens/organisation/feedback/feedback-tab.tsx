import { Badge, Skeleton, Stack } from '@mantine/core';
import { IconMessage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { useAccount } from '../../session/use-account.ts';
import { Entry } from '../entry.tsx';
import { useReports } from './use-reports.ts';

export default function FeedbackTab(): ReactNode {
  const { t } = useTranslation('organisation');
  const { timeZone } = useAccount();
  const { reports, page, setPage } = useReports();
  const { data, error } = reports;
  if (error) return <LoadFailed error={error} onRetry={reports.refetch} />;
  if (!data) return <Skeleton h={200} />;
  if (data.totalElements === 0)
    return <EmptyState icon={IconMessage} title={t('feedback.empty')} description={t('feedback.emptyHint')} />;
  return (
    <Stack gap="xs">
      {data.content.map(({ id, kind, fullName, email, sentAt, screen, serverVersion, message }) => (
        <Entry
          key={id}
          title={fullName}
          badge={<Badge color={kind === 'bug' ? 'red' : 'navy'}>{t(`feedback.kinds.${kind}`)}</Badge>}
          note={[
            dateTimeIn(timeZone, new Date(sentAt)),
            email,
            screen,
            t('statements.version', { name: serverVersion }),
          ]
            .filter(Boolean)
            .join(' · ')}
        >
          {message}
        </Entry>
      ))}
      <Pager page={page} size={data.size} total={data.totalElements} onPage={setPage} />
    </Stack>
  );
}
