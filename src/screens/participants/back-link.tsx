import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UpLink } from '#ui/up-link.tsx';
import { boardBehind } from './board-behind.ts';
import { useListAddress } from './list/use-list-view.ts';

export function BackLink(): ReactNode {
  const { t } = useTranslation('participants');
  const list = useListAddress();
  const board = boardBehind();
  return <UpLink href={board ?? list}>{t(board ? 'backToBoard' : 'title')}</UpLink>;
}
