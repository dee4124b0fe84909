import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useRecentParticipants } from './use-participant-list.ts';
import { useProfileLink } from '../profile/use-open-profile.ts';
import { shownName } from '../shown-name.ts';

export function RecentParticipants(): ReactNode {
  const { t } = useTranslation('participants');
  const recent = useRecentParticipants();
  const profileLink = useProfileLink();
  if (recent?.length === 0) return null;
  return (
    <Group component="nav" aria-label={t('list.recent')} gap={6} mih={26}>
      <Text size="xs" c="dimmed">
        {t('list.recent')}
      </Text>
      {recent?.map((participant) => (
        <Button
          key={participant.participantId}
          component={Link}
          {...profileLink(participant.participantId)}
          variant="default"
          size="compact-sm"
          radius="xl"
          fz="xs"
          fw={500}
          maw={200}
        >
          <Text span inherit truncate py={4}>
            {shownName(participant)}
          </Text>
        </Button>
      ))}
    </Group>
  );
}
