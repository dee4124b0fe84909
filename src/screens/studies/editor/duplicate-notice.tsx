import { Alert, Anchor } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { editStudyPath } from '#domain/studies/addresses.ts';
import { useStudyWithId } from './use-study-form.ts';

/** Saving would refuse the id too, but only after the whole form had been filled in. */
export function DuplicateNotice({ nctId }: { nctId: string }): ReactNode {
  const { t } = useTranslation('studies');
  const existing = useStudyWithId(nctId);
  return (
    existing && (
      <Alert color="orange" icon={<IconAlertCircle size={18} />} py="xs" mb="xs">
        {t('registry.duplicate', { id: nctId })}{' '}
        <Anchor component={Link} href={editStudyPath(existing.studyId)} size="sm" c="inherit" underline="always">
          {existing.trialName}
        </Anchor>
      </Alert>
    )
  );
}
