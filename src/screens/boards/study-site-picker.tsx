import { Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudySiteChoice } from './use-study-site.ts';

export function StudySitePicker({ studies, place, choose }: StudySiteChoice): ReactNode {
  const { t } = useTranslation();
  const study = studies.find(({ studyId }) => studyId === place?.studyId);
  const unchosen = place ? [] : [{ value: '', label: t('study'), disabled: true }];
  return (
    <Group gap="xs" wrap="nowrap" miw={0}>
      <NativeSelect
        maw={260}
        aria-label={t('study')}
        title={study?.trialFullName}
        data={[...unchosen, ...studies.map(({ studyId, trialName }) => ({ value: studyId, label: trialName }))]}
        value={place?.studyId ?? ''}
        onChange={({ target }) => choose(target.value)}
      />
      {study && (
        <NativeSelect
          maw={220}
          aria-label={t('site')}
          data={study.siteDetailsList.map(({ siteUuid, siteName }) => ({ value: siteUuid, label: siteName }))}
          value={place?.siteId}
          onChange={({ target }) => choose(study.studyId, target.value)}
        />
      )}
    </Group>
  );
}
