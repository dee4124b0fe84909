import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';

export function ParticipantBadges({ participant }: { participant: Participant }): ReactNode {
  const { t } = useTranslation('participants');
  const badges = [
    participant.deceased && { color: 'red', label: t('fields.deceased') },
    participant.doNotContact && { color: 'pink', label: t('badges.doNotContact') },
    participant.restrictedProfile && !participant.redacted && { color: 'grape', label: t('badges.restricted') },
    participant.incomplete && { color: 'orange', label: t('badges.incomplete') },
  ].filter((badge) => badge !== false);
  return badges.map(({ color, label }) => (
    <Badge key={color} variant="light" color={color} flex="none">
      {label}
    </Badge>
  ));
}
