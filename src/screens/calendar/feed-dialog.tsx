import { Button, CopyButton, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySite } from '#domain/access/permissions.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { useFeed } from './use-calendar.ts';

export function FeedDialog({
  place,
  hasFeed,
  onClose,
}: {
  place: StudySite;
  hasFeed: boolean;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('calendar');
  const { url, creating, revoking } = useFeed(place);
  const create = t(hasFeed ? 'feed.replace' : 'feed.create');
  return (
    <StackedModal title={t('feed.open')} size={560} onClose={onClose}>
      <Stack gap="sm">
        <Text size="sm">{t('feed.text')}</Text>
        {url ? (
          <Group gap="xs" align="end">
            <TextInput
              flex={1}
              readOnly
              label={t('feed.address')}
              description={t('feed.once')}
              value={url}
              onFocus={({ target }) => target.select()}
            />
            <CopyButton value={url}>
              {({ copied, copy }) => (
                <Button variant="default" onClick={copy}>
                  {t(copied ? 'feed.copied' : 'feed.copy')}
                </Button>
              )}
            </CopyButton>
          </Group>
        ) : (
          hasFeed && <Text size="sm">{t('feed.exists')}</Text>
        )}
        <Group justify="flex-end" gap="xs">
          {hasFeed && (
            <Button variant="default" onClick={() => revoking.ask([])}>
              {t('feed.revoke')}
            </Button>
          )}
          {!url && <Button onClick={() => creating.ask([])}>{create}</Button>}
        </Group>
      </Stack>
      <ConfirmDialog {...creating.dialog} isHarmless title={create} confirmLabel={t('feed.confirm')}>
        {t('feed.warning')}
      </ConfirmDialog>
      <ConfirmDialog {...revoking.dialog} title={t('feed.revoke')} confirmLabel={t('feed.confirmRevoke')}>
        {t('feed.revokeWarning')}
      </ConfirmDialog>
    </StackedModal>
  );
}
