import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudyFields } from '#domain/studies/study.ts';
import { registryStatusLabel } from '../labels.tsx';

export function RegistrySource({
  values: { registryReadOn, registryStatus, registryUpdatedOn },
}: {
  values: StudyFields;
}): ReactNode {
  const { t } = useTranslation('studies');
  if (!registryReadOn) return null;
  const status = registryStatusLabel(t, registryStatus ?? 'UNKNOWN');
  return (
    <Text size="xs" c="dimmed" data-wide>
      {t('registry.source', { readOn: registryReadOn, status })}{' '}
      {registryUpdatedOn && t('registry.updated', { date: registryUpdatedOn })}
    </Text>
  );
}
