import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Meeting } from '#contract/meetings.ts';
import { Byline } from '../submissions/labels.tsx';

export function MeetingLog({ room: { log, participantName } }: { room: Meeting }): ReactNode {
  const { t } = useTranslation('meetings');
  return (
    <Stack component="section" gap="xs" aria-label={t('log.title')} aria-live="polite">
      <Title order={2} size="h6">
        {t('log.title')}
      </Title>
      {log.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('log.empty')}
        </Text>
      )}
      {log.map(({ id, at, kind, cause, staffName }) => (
        <div key={id}>
          <Text size="sm" fw={cause ? 600 : undefined}>
            {t(`log.${kind}`, { name: staffName ?? participantName, cause: cause && t(`causes.${cause}`) })}
          </Text>
          <Text size="xs" c="dimmed">
            <Byline by={null} at={at} />
          </Text>
        </div>
      ))}
    </Stack>
  );
}
