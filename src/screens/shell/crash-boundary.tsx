import { Button, Code } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconAlertTriangle, IconCloudOff } from '@tabler/icons-react';
import { Component, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_ANSWER, RECONNECTED } from '#domain/platform/connection-events.ts';
import { Notice } from './notice.tsx';

/** How Chromium, Firefox, Safari and Vite word a part of the application that did not arrive. */
const CHUNK_FAILURE = /dynamically imported module|module script failed|Unable to preload/i;

interface CrashOptions {
  alone?: boolean;
  showsStack?: boolean;
  supportUrl?: string | null;
}

/** Only a reload mends it: a browser remembers a failed import, and after an upgrade the old file is gone. */
function PartMissing({ alone }: CrashOptions): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  useEffect(() => void dispatchEvent(new Event(NO_ANSWER)), []);
  useWindowEvent(RECONNECTED, () => location.reload());
  return (
    <Notice alone={alone} icon={IconCloudOff} title={t('common:couldNotLoad')} text={t('chunkFailed')}>
      <Button onClick={() => location.reload()}>{t('common:retry')}</Button>
    </Notice>
  );
}

function CrashPage({ error, alone, showsStack, supportUrl }: CrashOptions & { error: Error }): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  if (CHUNK_FAILURE.test(error.message)) return <PartMissing alone={alone} />;
  const stack = showsStack && (
    <Code block ta="left" maw="100%" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {error.stack ?? error.message}
    </Code>
  );
  return (
    <Notice
      alone={alone}
      icon={IconAlertTriangle}
      title={t('unexpectedError')}
      text={t('errorBoundaryError')}
      details={stack}
    >
      <Button onClick={() => location.reload()}>{t('refresh')}</Button>
      {supportUrl && (
        <Button variant="default" component="a" href={supportUrl} target="_blank" rel="noreferrer">
          {t('contactSupport')}
        </Button>
      )}
    </Notice>
  );
}

interface CrashBoundaryProps extends CrashOptions {
  /** A change, such as going to another address, gives the children another try. */
  resetKey?: string;
  children: ReactNode;
}

interface CrashState {
  error?: Error;
  resetKey?: string;
}

export class CrashBoundary extends Component<CrashBoundaryProps, CrashState> {
  override state: CrashState = { resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): CrashState {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  static getDerivedStateFromProps({ resetKey }: CrashBoundaryProps, state: CrashState): CrashState | null {
    return resetKey === state.resetKey ? null : { resetKey, error: undefined };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <CrashPage {...this.props} error={error} /> : this.props.children;
  }
}
