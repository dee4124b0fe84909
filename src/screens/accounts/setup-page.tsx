import { Alert, Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { PublicPage } from '#ui/public-page.tsx';
import type { SetupSteps } from './use-account-setup.ts';

interface SetupPageProps {
  setup: SetupSteps;
  title: string;
  submitLabel: string;
  failureTitle: string;
  /** Beside the main button. */
  otherWay?: ReactNode;
  children: ReactNode;
}

export function SetupPage({ setup, title, submitLabel, failureTitle, otherWay, children }: SetupPageProps): ReactNode {
  const { t } = useTranslation(['accounts', 'common']);
  const { state, submit, retry } = setup;
  const { failure } = state.context;
  const hasForm = state.hasTag('form');
  const notice = failure && !failure.errors && (
    <Alert color="red" icon={<IconAlertTriangle aria-hidden />} title={hasForm && failureTitle}>
      {describeFailure(failure)}
    </Alert>
  );
  if (!hasForm) {
    return (
      <PublicPage title={state.matches('refused') ? t('linkRefused') : title}>
        {notice ?? <Skeleton height={240} />}
        <Group>
          {state.can({ type: 'retry' }) && <Button onClick={retry}>{t('common:retry')}</Button>}
          {state.matches('refused') && (
            <Button component="a" href={BASE_PATH} variant="default">
              {t('signIn')}
            </Button>
          )}
        </Group>
      </PublicPage>
    );
  }
  return (
    <PublicPage title={title}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Stack gap="md">
          {children}
          {notice}
          <Group gap="md">
            <Button type="submit" loading={state.matches('saving')}>
              {submitLabel}
            </Button>
            {otherWay}
          </Group>
        </Stack>
      </form>
    </PublicPage>
  );
}
