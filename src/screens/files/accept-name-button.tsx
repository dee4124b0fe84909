import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '#domain/platform/failure.ts';

/** Shown when a refusal comes with a name that would be accepted. */
export function AcceptNameButton({
  failure,
  onAccept,
}: {
  failure: Failure;
  onAccept: (name: string) => void;
}): ReactNode {
  const { t } = useTranslation('files');
  const cleaned = failure.params?.cleaned;
  if (typeof cleaned !== 'string') return null;
  return (
    <Button variant="default" size="compact-sm" onClick={() => onAccept(cleaned)}>
      {t('acceptName')}
    </Button>
  );
}
