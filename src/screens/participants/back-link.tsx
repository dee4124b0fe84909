import { Anchor } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { boardBehind } from './board-behind.ts';
import { useListAddress } from './list/use-list-view.ts';

export function BackLink(): ReactNode {
  const { t } = useTranslation('participants');
  const list = useListAddress();
  const board = boardBehind();
  return (
    <Anchor
      component={Link}
      href={board ?? list}
      size="xs"
      c="dimmed"
      display="inline-flex"
      mih={24}
      style={{ alignItems: 'center' }}
    >
      <IconChevronLeft size={14} aria-hidden />
      {t(board ? 'backToBoard' : 'title')}
    </Anchor>
  );
}
