import { Anchor } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useListAddress } from './list/use-list-view.ts';

export function BackToList(): ReactNode {
  const { t } = useTranslation('participants');
  return (
    <Anchor
      component={Link}
      href={useListAddress()}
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
}
