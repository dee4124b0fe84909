import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from './empty-state.tsx';

export function LoadFailed({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="alert">
      <EmptyState icon={IconAlertTriangle} title={t('couldNotLoad')} description={describeFailure(failureOf(error))}>
        <Button variant="default" onClick={() => onRetry()}>
          {t('retry')}
        </Button>
      </EmptyState>
    </div>
  );
}
