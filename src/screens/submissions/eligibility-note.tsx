import { Alert, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconCircleX, IconListCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Eligibility } from '#domain/submissions/submission.ts';

const LOOKS = {
  potentiallyEligible: { color: 'green', icon: <IconCircleCheck size={18} /> },
  potentiallyIneligible: { color: 'red', icon: <IconCircleX size={18} /> },
  undecided: { color: 'gray', icon: <IconListCheck size={18} /> },
};

interface EligibilityNoteProps {
  eligibility: Eligibility;
  titleOf: (name: string) => string;
  /** The button that follows the suggestion. */
  children?: ReactNode;
}

export function EligibilityNote({
  eligibility: { suggestion, met, unmet, unanswered },
  titleOf,
  children,
}: EligibilityNoteProps): ReactNode {
  const { t } = useTranslation('submissions');
  const outcome = suggestion ?? 'undecided';
  return (
    <Alert role="note" py="xs" {...LOOKS[outcome]} title={t(`eligibility.${outcome}`)}>
      <Stack gap={4} align="flex-start">
        <Text>{t('eligibility.met', { met: met.length, total: met.length + unmet.length + unanswered.length })}</Text>
        {unmet.map((name) => (
          <Text key={name}>{t('eligibility.unmet', { title: titleOf(name) })}</Text>
        ))}
        {children}
      </Stack>
    </Alert>
  );
}
