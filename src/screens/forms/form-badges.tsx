import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormState } from '#domain/forms/form.ts';

const COLOURS: Record<FormState, string> = {
  draft: 'gray',
  reviewPending: 'yellow',
  qcApproved: 'green',
  medicalApproved: 'teal',
  deactivated: 'red',
};

export function FormStateBadge({ state }: { state: FormState }): ReactNode {
  const { t } = useTranslation('forms');
  return (
    <Badge color={COLOURS[state]} style={{ flex: 'none' }}>
      {t(`states.${state}`)}
    </Badge>
  );
}
