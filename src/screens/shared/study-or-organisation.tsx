import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inStudy, type Rule } from '#domain/access/permissions.ts';
import { useAccount } from '../session/use-account.ts';
import { useMyStudies } from './use-my-studies.ts';

interface StudyOrOrganisationProps {
  /** Undefined for the organisation. */
  studyId: string | undefined;
  onChange: (studyId: string | undefined) => void;
  /** Which of the person's studies are offered. */
  rule?: Rule;
  /** In place of the person's own, as in the admin area. */
  studies?: readonly { studyId: string; trialName: string }[];
  /** In place of "Whole organization". Null leaves the choice out. */
  allLabel?: string | null;
}

/** For a page's `context`. */
export function StudyOrOrganisation({
  studyId,
  onChange,
  rule = inStudy(),
  studies,
  allLabel,
}: StudyOrOrganisationProps): ReactNode {
  const { t } = useTranslation();
  const { may } = useAccount();
  const mine = useMyStudies().filter((study) => may(rule, study));
  const data = (studies ?? mine).map((study) => ({ value: study.studyId, label: study.trialName }));
  // An address may name a study that is not offered, which must not read as another.
  if (studyId && !data.some(({ value }) => value === studyId)) data.unshift({ value: studyId, label: t('study') });
  if (allLabel !== null) data.unshift({ value: '', label: allLabel ?? t('wholeOrganisation') });
  return (
    <NativeSelect
      maw={260}
      aria-label={t('study')}
      data={data}
      value={studyId ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    />
  );
}
