import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Notice } from './parts.tsx';

function NotShown(): ReactNode {
  const { t } = useTranslation(['portal', 'common']);
  return (
    <>
      <Notice tone="error">{t('notShown')}</Notice>
      <Button onClick={() => location.reload()}>{t('common:retry')}</Button>
    </>
  );
}

/** A page's code is fetched when it is opened, which fails without a connection. Key it by the address. */
export class PageBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <NotShown /> : this.props.children;
  }
}
