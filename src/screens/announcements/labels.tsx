import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Announcement } from '#contract/announcements.ts';

const OUTCOMES = ['sent', 'queued', 'outbox', 'failed'] as const;

export function StateBadge({ published }: Pick<Announcement, 'published'>): ReactNode {
  const { t } = useTranslation('announcements');
  return <Badge color={published ? 'teal' : 'gray'}>{t(published ? 'published' : 'draft')}</Badge>;
}

export function EmailCounts({ emailCounts }: Pick<Announcement, 'emailCounts'>): ReactNode {
  const { t } = useTranslation('announcements');
  const counted = OUTCOMES.filter((outcome) => emailCounts[outcome] > 0);
  return counted.map((outcome) => t(`email.${outcome}`, { count: emailCounts[outcome] })).join(', ') || t('email.none');
}
