import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuEntry } from '../area.ts';
import { lazyOverlay } from './lazy-overlay.ts';

const QuickSearch = lazyOverlay(() => import('./quick-search.tsx'));

interface LauncherProps {
  entries: readonly MenuEntry[];
  onClose: () => void;
  onNavigate: () => void;
}

const takeFocus = (input: HTMLInputElement | null): void => input?.focus();

/** People type straight after Ctrl+K, so an unseen field keeps their keys while the dialog is still loading. */
export function QuickSearchLauncher(props: LauncherProps): ReactNode {
  const { t } = useTranslation('shell');
  const [query, setQuery] = useState('');
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener as HTMLElement | null)?.focus(), [opener]);
  const waiting = (
    <input
      ref={takeFocus}
      aria-label={t('search.placeholder')}
      autoComplete="off"
      style={{ position: 'fixed', top: 0, opacity: 0 }}
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );
  return (
    <Suspense fallback={waiting}>
      <QuickSearch {...props} query={query} onQueryChange={setQuery} />
    </Suspense>
  );
}
