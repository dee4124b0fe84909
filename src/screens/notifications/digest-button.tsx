import { Button, NativeSelect, Popover, Skeleton, Stack, Text } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIGEST_FREQUENCIES, DIGEST_HOUR, type DigestFrequency } from '#domain/notifications/notification.ts';
import type { Language } from '#i18n/i18n.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useDigest } from './use-digest.ts';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'fr', label: 'Français' },
];

export function DigestButton(): ReactNode {
  const { t } = useTranslation('notifications');
  const { stored, digest, change } = useDigest();
  return (
    <Popover width={300} position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" leftSection={<IconMail size={16} aria-hidden />}>
          {t('digest.label')}
          {digest && ` · ${t(`digest.${digest.frequency}`)}`}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        {digest ? (
          <Stack gap="xs">
            <NativeSelect
              label={t('digest.frequency')}
              data={DIGEST_FREQUENCIES.map((value) => ({ value, label: t(`digest.${value}`) }))}
              value={digest.frequency}
              onChange={({ target }) => change({ frequency: target.value as DigestFrequency })}
            />
            {digest.frequency !== 'OFF' && (
              <NativeSelect
                label={t('digest.language')}
                data={LANGUAGES}
                value={digest.language}
                onChange={({ target }) => change({ language: target.value as Language })}
              />
            )}
            <Text size="xs" c="dimmed">
              {t('digest.hint', { hour: DIGEST_HOUR })}
            </Text>
          </Stack>
        ) : stored.error ? (
          <LoadFailed error={stored.error} onRetry={stored.refetch} />
        ) : (
          <Skeleton h={120} />
        )}
      </Popover.Dropdown>
    </Popover>
  );
}
