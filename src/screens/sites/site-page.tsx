import { Stack } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';

export function SitePage({ children, ...props }: ComponentProps<typeof Page>): ReactNode {
  const { t } = useTranslation('sites');
  const back = <UpLink href="/admin/sites">{t('title')}</UpLink>;
  return (
    <Page lead={back} {...props}>
      <Stack gap={0} maw={900}>
        {children}
      </Stack>
    </Page>
  );
}
