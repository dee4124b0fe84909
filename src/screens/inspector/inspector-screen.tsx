import { Button, Text } from '@mantine/core';
import { IconLayoutSidebarRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Page } from '#ui/page.tsx';
import { Inspector } from './inspector.tsx';
import { OPEN_INSPECTOR } from './routes.ts';

export default function InspectorScreen(): ReactNode {
  const { t } = useTranslation('inspector');
  const [, navigate] = useLocation();
  const openBeside = (): void => {
    dispatchEvent(new Event(OPEN_INSPECTOR));
    navigate('/');
  };
  const action = (
    <Button leftSection={<IconLayoutSidebarRight size={16} aria-hidden />} onClick={openBeside}>
      {t('openBeside')}
    </Button>
  );
  return (
    <Page title={t('title')} actions={action} fill>
      <Text c="dimmed">{t('explanation')}</Text>
      <Inspector />
    </Page>
  );
}
