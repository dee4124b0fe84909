import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sendToSession, useSession } from './use-session.ts';

const ABOVE_OTHER_DIALOGS = 1000;

const stay = (): void => sendToSession({ type: 'staySignedIn' });

export function IdleDialog(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const opened = useSession((state) => state.matches({ signedIn: 'idleWarning' }));
  const seconds = useSession(({ context }) => context.secondsLeft);
  if (!opened) return null;
  return (
    <Modal
      opened
      centered
      size="sm"
      zIndex={ABOVE_OTHER_DIALOGS}
      title={t('idleTitle')}
      onClose={stay}
      withCloseButton={false}
    >
      <Text>{t('idleMsg', { count: seconds })}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={() => sendToSession({ type: 'signOut' })}>
          {t('account.signOut')}
        </Button>
        <Button data-autofocus onClick={stay}>
          {t('common:continue')}
        </Button>
      </Group>
    </Modal>
  );
}
