import { Badge } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '#domain/users/user.ts';

const COLOURS = { invited: 'blue', expired: 'orange', active: 'teal', deactivated: 'gray' };

export function StatusBadge({ user: { status, invitationExpiresAt } }: { user: User }): ReactNode {
  const { t } = useTranslation('users');
  const [now] = useState(() => new Date().toISOString());
  const shown = invitationExpiresAt && invitationExpiresAt < now ? 'expired' : status;
  return <Badge color={COLOURS[shown]}>{t(`statuses.${shown}`)}</Badge>;
}
