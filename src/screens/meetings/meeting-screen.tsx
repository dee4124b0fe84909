import { Anchor, Button, Grid, Skeleton, Text } from '@mantine/core';
import { IconVideo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useRouter, useSearchParams } from 'wouter';
import { inAnyRole } from '#domain/access/permissions.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { cardLink } from '../boards/card-link.ts';
import { useAccount } from '../session/use-account.ts';
import { MeetingLog } from './meeting-log.tsx';
import { StaffCall } from './staff-call.tsx';
import { useRoom } from './use-staff-meeting.ts';

function Room({ studyId, roomId }: Record<'studyId' | 'roomId', string>): ReactNode {
  const { t } = useTranslation('meetings');
  const { grants } = useAccount();
  const { base } = useRouter();
  const { data: room, error, refetch } = useRoom({ studyId, roomId });
  if (!room)
    return (
      <Page title={t('title')}>{error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={420} />}</Page>
    );
  const card = cardLink(grants, room, room.isEnrolled);
  return (
    <Page
      title={t('title')}
      context={
        <Text c="dimmed" size="sm">
          {[room.participantName, room.name, room.start.replace('T', ' '), room.studyName].join(' · ')}
        </Text>
      }
      actions={
        card && (
          <Anchor size="sm" href={base + card} target="_blank" rel="opener">
            {t('openCard')}
          </Anchor>
        )
      }
    >
      <Grid>
        <Grid.Col span={{ base: 12, md: 8.5 }}>
          <StaffCall address={{ studyId, roomId }} participantName={room.participantName} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 3.5 }}>
          <MeetingLog room={room} />
        </Grid.Col>
      </Grid>
    </Page>
  );
}

export default function MeetingScreen(): ReactNode {
  const { t } = useTranslation('meetings');
  const { may } = useAccount();
  const [query] = useSearchParams();
  const [studyId, roomId] = [query.get('studyId'), query.get('roomId')];
  if (studyId && roomId) return <Room key={roomId} studyId={studyId} roomId={roomId} />;
  return (
    <Page title={t('title')}>
      <EmptyState icon={IconVideo} title={t('none.title')} description={t('none.hint')}>
        {may(inAnyRole('STUDY_SCHEDULER:VIEW')) && (
          <Button variant="default" component={Link} href="/study-scheduler">
            {t('none.calendar')}
          </Button>
        )}
      </EmptyState>
    </Page>
  );
}
