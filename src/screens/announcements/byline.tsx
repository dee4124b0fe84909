import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownAnnouncement } from '#contract/announcements.ts';
import { useAccount } from '../session/use-account.ts';

export function Byline({
  announcement: { publishedBy, publishedDate },
}: {
  announcement: ShownAnnouncement;
}): ReactNode {
  const { t } = useTranslation('dashboards');
  const { timeZone } = useAccount();
  return (
    <Text size="xs" c="dimmed">
      {publishedDate && t('byline', { name: publishedBy, at: new Date(publishedDate), timeZone })}
    </Text>
  );
}
