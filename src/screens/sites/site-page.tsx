import { Anchor, Stack } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Page } from '#ui/page.tsx';

export function SitePage({ children, ...props }: ComponentProps<typeof Page>): ReactNode {
  const { t } = useTranslation('sites');
  const back = (
    <Anchor
      component={Link}
      href="/admin/sites"
      size="xs"
      c="dimmed"
      display="inline-flex"
      mih={24}
      style={{ alignItems: 'center' }}
    >
      <IconChevronLeft size={14} aria-hidden />
      {t('title')}
    </Anchor>
  );
  return (
    <Page lead={back} {...props}>
      <Stack gap={0} maw={900}>
        {children}
      </Stack>
    </Page>
  );
}
