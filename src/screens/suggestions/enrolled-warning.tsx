import { Badge } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Participant } from '#domain/participants/participant.ts';

/** It names only the studies that the reader may see. */
export function EnrolledWarning({ person }: { person: Participant }): ReactNode {
  const { t } = useTranslation('suggestions');
  const studies = person.trials.filter(({ state }) => state === 'enrolled').map(({ studyName }) => studyName);
  return (
    <Badge color="yellow" leftSection={<IconAlertTriangle size={12} aria-hidden />}>
      {studies.length > 0 ? t('enrolledIn', { studies: studies.join(', ') }) : t('enrolledElsewhere')}
    </Badge>
  );
}
