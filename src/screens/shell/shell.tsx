import { useDisclosure, useHotkeys, useWindowEvent } from '@mantine/hooks';
import { IconMenu2, IconSearch, IconX } from '@tabler/icons-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { FeedbackKind } from '#domain/organisation/feedback.ts';
import type { Area } from '../area.ts';
import { OPEN_INSPECTOR } from '../inspector/routes.ts';
import { OPEN_PROFILE } from '../participants/routes.ts';
import { useDeployment } from '../session/use-deployment.ts';
import { useOrganisation } from '../session/use-organisation.ts';
import { AccountButton } from './account-button.tsx';
import { Brand } from './brand.tsx';
import { lazyExtra, lazyOverlay } from './lazy-overlay.ts';
import { QuickSearchLauncher } from './quick-search-launcher.tsx';
import { ScreenRoutes } from './screen-routes.tsx';
import classes from './shell.module.css';
import { useBranding } from './use-branding.ts';
import { useNavigation } from './use-navigation.ts';
import { useOffline } from './use-offline.ts';
import { useArrival, useTabOnwards } from './use-place-on-page.ts';

const InspectorDrawer = lazyOverlay(() => import('../inspector/inspector-drawer.tsx'));
const FeedbackDialog = lazyOverlay(() => import('./feedback-dialog.tsx'));
const ProfileModal = lazyOverlay(() => import('../participants/profile/profile-modal.tsx'));
const Analytics = lazyExtra(() => import('./analytics.tsx'));

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';

export function Shell({ areas }: { areas: readonly Area[] }): ReactNode {
  const { t } = useTranslation('shell');
  const deployment = useDeployment();
  const demoFlags = [deployment.isDemo, useOrganisation().isDemo];
  const isDemo = demoFlags.includes(true);
  const isOffline = useOffline();
  const [menuOpen, menu] = useDisclosure();
  const [searching, search] = useDisclosure();
  const [inspecting, inspector] = useDisclosure();
  const [feedbackKind, setFeedbackKind] = useState<FeedbackKind>();
  const [profileId, setProfileId] = useState<string>();
  const main = useRef<HTMLElement>(null);
  const { entries, current, screens, adminHome, isInAdmin } = useNavigation(areas);
  useBranding(isInAdmin ? t('menu.admin') : current && t(current.label), isInAdmin);
  useArrival(main);
  useTabOnwards(main);
  useHotkeys([['mod+K', search.toggle]], [], true);
  useWindowEvent(OPEN_INSPECTOR, inspector.open);
  useWindowEvent(OPEN_PROFILE, ({ detail }: CustomEvent<string>) => setProfileId(detail));

  return (
    <div className={classes.shell} data-banner={isDemo || isOffline || undefined}>
      <div aria-live="assertive">
        {isOffline && <div className={`${classes.banner} ${classes.offline}`}>{t('offline')}</div>}
      </div>
      <header className={classes.header}>
        <a
          href="#main"
          className={classes.skip}
          onClick={(event) => {
            event.preventDefault();
            main.current?.focus();
          }}
        >
          {t('skipToContent')}
        </a>
        {(isDemo || isOffline) && <div className={classes.banner}>{!isOffline && t('demoBanner')}</div>}
        <div className={classes.bar}>
          <button className={classes.entry} aria-label={t('menuButton')} aria-expanded={menuOpen} onClick={menu.toggle}>
            {menuOpen ? <IconX size={20} /> : <IconMenu2 size={20} />}
          </button>
          <Brand />
          <button className={classes.entry} aria-label={t('search.open')} onClick={search.open}>
            <IconSearch size={20} />
          </button>
        </div>
      </header>
      <nav className={classes.navigation} aria-label={t('navigation')} data-open={menuOpen || undefined}>
        <Brand />
        <button
          className={`${classes.entry} ${classes.search}`}
          aria-keyshortcuts="Control+K Meta+K"
          onClick={search.open}
        >
          <IconSearch size={16} aria-hidden />
          {t('search.open')}
          <kbd aria-hidden>{SHORTCUT}</kbd>
        </button>
        {entries.map((entry) => (
          <Link
            key={entry.label}
            href={entry.paths[0]}
            className={classes.entry}
            aria-current={entry === current ? 'page' : undefined}
            onClick={menu.close}
          >
            <entry.icon size={18} aria-hidden />
            {t(entry.label)}
            <Suspense>{entry.badge && <entry.badge />}</Suspense>
          </Link>
        ))}
        <AccountButton onNavigate={menu.close} onFeedback={setFeedbackKind} />
      </nav>
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        <ScreenRoutes areas={areas} home={screens[0]} adminHome={adminHome} />
      </main>
      {searching && <QuickSearchLauncher entries={screens} onClose={search.close} onNavigate={menu.close} />}
      <Suspense>{inspecting && <InspectorDrawer onClose={inspector.close} />}</Suspense>
      <Suspense>
        {feedbackKind && (
          <FeedbackDialog kind={feedbackKind} areas={areas} onClose={() => setFeedbackKind(undefined)} />
        )}
      </Suspense>
      <Suspense>
        {profileId && (
          <ProfileModal key={profileId} participantId={profileId} onClose={() => setProfileId(undefined)} />
        )}
      </Suspense>
      <Suspense>{deployment.analytics && <Analytics areas={areas} />}</Suspense>
    </div>
  );
}
