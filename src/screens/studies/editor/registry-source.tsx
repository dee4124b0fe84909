import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REGISTRY_STATUSES, type RegistryStatus } from '#domain/registry/statuses.ts';
import type { StudyFields } from '#domain/studies/study.ts';

export function RegistrySource({
  values: { registryReadOn, registryStatus, registryUpdatedOn },
}: {
  values: StudyFields;
}): ReactNode {
  const { t } = useTranslation('studies');
  if (!registryReadOn) return null;
  const code = registryStatus ?? 'UNKNOWN';
  const status = Object.hasOwn(REGISTRY_STATUSES, code) ? t(`registry.statuses.${code as RegistryStatus}`) : code;
  return (
    <Text size="xs" c="dimmed" data-wide>
      {t('registry.source', { readOn: registryReadOn, status })}{' '}
      {registryUpdatedOn && t('registry.updated', { date: registryUpdatedOn })}
    </Text>
  );
}
