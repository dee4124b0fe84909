import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sourceLabel } from '../boards/labels.ts';
import { useReferralSources } from './use-referral-sources.ts';

export function ReferralSourceSelect({ studyId, ...props }: NativeSelectProps & { studyId: string }): ReactNode {
  const { t } = useTranslation('participants');
  const { t: tBoards } = useTranslation('boards');
  const sources = useReferralSources(studyId).map((source) => ({
    value: source.id,
    label: sourceLabel(source, tBoards),
  }));
  return <NativeSelect label={t('referralSource')} disabled={!studyId} data={['', ...sources]} {...props} />;
}
