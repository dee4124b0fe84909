import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './unread-badge.module.css';
import { useLiveUnreadCount } from './use-counts.ts';

const MOST_SHOWN = 99;

export default function UnreadBadge(): ReactNode {
  const { t } = useTranslation('shell');
  const count = useLiveUnreadCount();
  if (count === 0) return null;
  return (
    <span className={classes.badge}>
      <span aria-hidden>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      <VisuallyHidden>{t('unread', { count })}</VisuallyHidden>
    </span>
  );
}
