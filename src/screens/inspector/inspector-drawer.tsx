import { Button, CloseButton, Group, Portal, Title } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASE_PATH } from '#domain/session/own-page.ts';
import classes from './inspector.module.css';
import { Inspector } from './inspector.tsx';

/** Not a dialog: the screen beside it stays in use. */
export default function InspectorDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('inspector');
  const moveToWindow = (): void => {
    if (open(`${BASE_PATH}/admin/dev`, 'trialhead-inspector', 'width=1280,height=800')) onClose();
  };
  return (
    <Portal>
      <aside className={classes.drawer} aria-label={t('title')}>
        <Group gap="xs">
          <Title order={2} fz="md" flex={1}>
            {t('title')}
          </Title>
          <Button
            variant="default"
            size="compact-sm"
            leftSection={<IconExternalLink size={14} aria-hidden />}
            onClick={moveToWindow}
          >
            {t('openWindow')}
          </Button>
          <CloseButton aria-label={t('close')} onClick={onClose} />
        </Group>
        <Inspector />
      </aside>
    </Portal>
  );
}
