import { Button, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../shell/shell.module.css';
import { sendToSession, useSession } from './use-session.ts';

const stay = (): void => sendToSession({ type: 'staySignedIn' });

function show(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}

/** The browser's own dialog: it lies above any other that is open, and needs no download when the network is gone. */
export function IdleDialog(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const opened = useSession((state) => state.matches({ signedIn: 'idleWarning' }));
  const seconds = useSession(({ context }) => context.secondsLeft);
  if (!opened) return null;
  return (
    <dialog
      ref={show}
      className={classes.idle}
      aria-labelledby="idle-title"
      aria-describedby="idle-text"
      onCancel={stay}
    >
      <Title id="idle-title" order={2} fz="md" mb="xs">
        {t('idleTitle')}
      </Title>
      <Text id="idle-text">{t('idleMsg', { count: seconds })}</Text>
      <Group gap="xs" mt="lg">
        <Button onClick={stay}>{t('common:continue')}</Button>
        <Button variant="default" onClick={() => sendToSession({ type: 'signOut' })}>
          {t('account.signOut')}
        </Button>
      </Group>
    </dialog>
  );
}
