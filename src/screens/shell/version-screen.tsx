import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#ui/page.tsx';
import { useDeployment } from '../session/use-deployment.ts';

export default function VersionScreen(): ReactNode {
  const { t } = useTranslation('shell');
  const { serverVersion } = useDeployment();
  return (
    <Page title={t('version.title')}>
      <Stack gap={4}>
        <Text>{t('version.frontEnd', { version: String(import.meta.env.VITE_APP_VERSION) })}</Text>
        <Text>{t('version.server', { version: serverVersion })}</Text>
      </Stack>
    </Page>
  );
}
