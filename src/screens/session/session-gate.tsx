import { Button, Center, Loader } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { Notice } from '../shell/notice.tsx';
import { IdleDialog } from './idle-dialog.tsx';
import { sendToSession, useSession } from './use-session.ts';

function SignedOut(): ReactNode {
  const { t } = useTranslation('shell');
  const reason = useHistoryState<{ reason?: string } | null>()?.reason;
  const text = reason === 'idle' || reason === 'expired' ? t(`signedOut.${reason}`) : undefined;
  return (
    <Notice alone icon={IconLogout} title={t('signedOut.title')} text={text}>
      <Button onClick={() => sendToSession({ type: 'logIn' })}>{t('signedOut.login')}</Button>
    </Notice>
  );
}

function WithoutAccess(): ReactNode {
  const { t } = useTranslation('shell');
  const isDeactivated = useSession(({ context }) => context.failure?.code === 'AccountDeactivated');
  const choseOrganisation = useSearchParams()[0].has('orgId');
  const otherwise = choseOrganisation ? describeFailure({ code: 'NotInOrganisation' }) : t('withoutAccess.text');
  const text = isDeactivated ? describeFailure({ code: 'AccountDeactivated' }) : otherwise;
  return (
    <Notice alone icon={IconLock} title={t('withoutAccess.title')} text={text}>
      {choseOrganisation && (
        <Button component="a" href={BASE_PATH}>
          {t('withoutAccess.openOwn')}
        </Button>
      )}
      <Button variant="default" onClick={() => sendToSession({ type: 'signOut' })}>
        {t('account.signOut')}
      </Button>
    </Notice>
  );
}

function Failed(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const failure = useSession(({ context }) => context.failure);
  return (
    <Notice alone icon={IconAlertTriangle} title={t('authenticationFailed')} text={failure && describeFailure(failure)}>
      <Button onClick={() => sendToSession({ type: 'retry' })}>{t('common:retry')}</Button>
    </Notice>
  );
}

/** Shows its children to a signed-in person only, and otherwise the page for the session's state. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const step = useSession(({ value }) => (typeof value === 'string' ? value : 'signedIn'));
  if (step === 'signedOut') return <SignedOut />;
  if (step === 'withoutAccess') return <WithoutAccess />;
  if (step === 'failed' || step === 'reloading') return <Failed />;
  if (step === 'signedIn') {
    return (
      <>
        {children}
        <IdleDialog />
      </>
    );
  }
  return (
    <Center component="output" h="100dvh" aria-label={t('loading')}>
      <Loader size="sm" color="gray" />
    </Center>
  );
}
