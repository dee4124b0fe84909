import { Box, Group, Text, VisuallyHidden } from '@mantine/core';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Notification } from '#domain/notifications/notification.ts';
import { submissionAddress } from '#domain/submissions/addresses.ts';
import { CardAnchor } from '../boards/card-anchor.tsx';
import { cardLink } from '../boards/card-link.ts';
import { lockedName } from '../participants/shown-name.ts';
import { useAccount } from '../session/use-account.ts';
import { Byline } from '../submissions/labels.tsx';

export function subjectOf(
  { participantId, participantName, subjectId, people }: Notification,
  t: TFunction<'notifications'>,
): string {
  return participantId ? (participantName ?? lockedName(participantId, subjectId)) : t('people', { people });
}

export function NotificationLine({
  notification,
  onOpen,
}: {
  notification: Notification;
  onOpen: () => void;
}): ReactNode {
  const { t } = useTranslation('notifications');
  const { grants } = useAccount();
  const { topic, read, action, submissionId, isEnrolled, visitName, formName } = notification;
  const href = submissionId ? submissionAddress({ submissionId }) : cardLink(grants, notification, isEnrolled);
  const subject = subjectOf(notification, t);
  const weight = read ? 400 : 650;
  return (
    <Group gap="xs" wrap="nowrap" py={4}>
      <Box w={8} h={8} flex="none" bdrs="xl" bg={read ? undefined : 'blue.6'} pos="relative">
        {!read && <VisuallyHidden>{t('unread')}</VisuallyHidden>}
      </Box>
      <Box miw={0}>
        <Text truncate fw={weight} title={subject}>
          {href ? (
            <CardAnchor href={href} tab={action === 'OPEN_SCHEDULE' ? 'scheduler' : undefined} onClick={onOpen}>
              {subject}
            </CardAnchor>
          ) : (
            subject
          )}
        </Text>
        <Text size="xs" truncate c={read ? 'dimmed' : undefined}>
          {[t(`topics.${topic}`), visitName, formName].filter(Boolean).join(' · ')}
        </Text>
        <Text size="xs" c="dimmed" hiddenFrom="sm" truncate>
          <Byline by={notification.studyName} at={notification.createdAt} />
        </Text>
      </Box>
    </Group>
  );
}
