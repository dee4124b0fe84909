import { Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCountedStudies } from './use-figures.ts';
import { useWorkflowAddress } from './use-workflow-address.ts';

export function PlacePicker(): ReactNode {
  const { t } = useTranslation(['charts', 'common']);
  const { studies, hasAny } = useCountedStudies();
  const { place, change } = useWorkflowAddress();
  const { studyId = '', siteId = '' } = place;
  if (!hasAny) return <Text c="dimmed">{t('place.none')}</Text>;
  const sitesOf = (chosen: string): Map<string, string> =>
    new Map(
      studies
        .filter((study) => !chosen || study.studyId === chosen)
        .flatMap(({ siteDetailsList }) =>
          siteDetailsList.map(({ siteUuid, siteName }) => [siteUuid, siteName] as const),
        ),
    );
  // An address may name a place that is not offered, which must not read as "All".
  const options = (
    all: string,
    unknown: string,
    value: string,
    names: Map<string, string>,
  ): { value: string; label: string }[] =>
    [...new Map([[value, unknown], ['', all], ...names])]
      .map(([id, label]) => ({ value: id, label }))
      .sort(
        (one, other) =>
          Number(Boolean(one.value)) - Number(Boolean(other.value)) || one.label.localeCompare(other.label),
      );
  const studyNames = new Map(studies.map((study) => [study.studyId, study.trialName]));
  return (
    <Group gap="xs" wrap="nowrap" miw={0}>
      <NativeSelect
        maw={260}
        aria-label={t('common:study')}
        data={options(t('place.allStudies'), t('common:study'), studyId, studyNames)}
        value={studyId}
        onChange={({ target: { value } }) =>
          change({ studyId: value, siteId: sitesOf(value).has(siteId) ? siteId : '' })
        }
      />
      <NativeSelect
        maw={220}
        aria-label={t('common:site')}
        data={options(t('place.allSites'), t('common:site'), siteId, sitesOf(studyId))}
        value={siteId}
        onChange={({ target }) => change({ siteId: target.value })}
      />
    </Group>
  );
}
