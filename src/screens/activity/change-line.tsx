import { Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Line } from './describe-entry.ts';

export function ChangeLine({ label, before, after }: Line): ReactNode {
  const { t } = useTranslation('activity');
  return (
    <Text size="xs">
      <Text span inherit c="dimmed">
        {t('label', { label })}{' '}
      </Text>
      {before && (
        <>
          <del>{before}</del> <span aria-hidden>→</span>
          <VisuallyHidden>{t('became')}</VisuallyHidden>{' '}
        </>
      )}
      {after || t('cleared')}
    </Text>
  );
}
