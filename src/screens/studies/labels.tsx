import { Badge } from '@mantine/core';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REGISTRY_STATUSES, type RegistryStatus } from '#domain/registry/statuses.ts';
import type { StudyState } from '#domain/studies/status.ts';
import { PHASES } from '#domain/studies/study.ts';

const COLOURS: Partial<Record<StudyState, string>> = { recruiting: 'green', draft: 'gray', archived: 'gray' };

export function StateBadge({ state }: { state: StudyState }): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <Badge color={COLOURS[state] ?? 'red'} title={t(`states.${state}`)}>
      {t(`states.${state}`)}
    </Badge>
  );
}

export const registryStatusLabel = (t: TFunction<'studies'>, code: string): string =>
  Object.hasOwn(REGISTRY_STATUSES, code) ? t(`registry.statuses.${code as RegistryStatus}`) : code;

export function phaseLabel(t: TFunction<'studies'>, phase: string | null): string | null {
  const known = PHASES.find((name) => name === phase);
  return known ? t(`phases.${known}`) : phase;
}
