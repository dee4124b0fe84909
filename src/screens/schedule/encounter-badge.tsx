import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Encounter } from '#domain/visits/encounter.ts';
import { colourOf } from './labels.ts';

/** Where a visit stands against its window. Nothing, if there is nothing to say. */
export function EncounterBadge({ encounter }: { encounter: Encounter }): ReactNode {
  const { t } = useTranslation('schedule');
  const { windowStatus, daysOutsideWindow: days, latestDate } = encounter;
  if (days !== 0 && windowStatus !== 'overdue')
    return (
      <Badge variant="light" color="orange">
        {t(days < 0 ? 'early' : 'late', { count: Math.abs(days) })}
      </Badge>
    );
  if (!windowStatus || windowStatus === 'upcoming' || (!latestDate && windowStatus !== 'overdue')) return null;
  return (
    <Badge variant="light" color={colourOf(encounter)}>
      {t(`windowStatus.${windowStatus}`)}
    </Badge>
  );
}
