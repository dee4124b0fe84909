import { Badge, Group } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { NotificationSummary } from '#contract/notification-counts.ts';
import { notificationsAddress } from '#domain/notifications/addresses.ts';

/** What awaits the person in one study, as links. */
export function StudyCounts({ studyId, summary }: { studyId: string; summary?: NotificationSummary }): ReactNode {
  const { t } = useTranslation('shell');
  const { unread = 0, toSign } = summary?.studies.find((study) => study.studyId === studyId) ?? {};
  const asLink = { component: Link, flex: 'none', h: 24, style: { cursor: 'pointer' } };
  if (!unread && !toSign) return null;
  return (
    <Group gap={4}>
      {unread > 0 && (
        <Badge
          {...asLink}
          href={notificationsAddress(studyId)}
          color="blue"
          aria-label={t('unread', { count: unread })}
          title={t('unread', { count: unread })}
          leftSection={<IconBell size={12} aria-hidden />}
        >
          {unread}
        </Badge>
      )}
      {toSign ? (
        <Badge {...asLink} href={notificationsAddress(studyId, 'to-sign')} color="grape">
          {t('toSign', { forms: toSign })}
        </Badge>
      ) : null}
    </Group>
  );
}
