import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import type { Me } from '#contract/portal.ts';
import { isInForce } from '#domain/consent/consent.ts';
import { brandVariables, DEFAULT_THEME } from '#domain/organisation/branding.ts';
import { PORTAL_ROUTES } from './pages.ts';
import { FailureNotice } from './parts.tsx';
import { useLanguage } from './use-language.ts';

const LANGUAGE_NAMES = { en: 'English', fr: 'Français' };

function Tabs({ me }: { me: Me }): ReactNode {
  const { t } = useTranslation('portal');
  const [address] = useLocation();
  return (
    <nav className="tabs" aria-label={t('tabs.label')}>
      {PORTAL_ROUTES.map(({ path, tab }) => {
        if (!tab || (tab.needsConsent && !isInForce(me.consentStatus))) return null;
        const isCurrent = address === path || address.startsWith(`${path}/`);
        return (
          <Link key={path} href={path} aria-current={isCurrent ? 'page' : undefined}>
            <tab.icon size={24} aria-hidden />
            {t(tab.label)}
          </Link>
        );
      })}
    </nav>
  );
}

/** Until the birth date is given it names no organisation, since that may name an illness. */
export function Frame({ me, children }: { me?: Me; children: ReactNode }): ReactNode {
  const { t } = useTranslation('portal');
  const { other, switchOver, failure } = useLanguage(me?.language);
  return (
    <div className="frame" style={brandVariables(me?.organisation.theme ?? DEFAULT_THEME)}>
      <header className="top">
        <strong>{me?.organisation.name ?? t('title')}</strong>
        <button type="button" lang={other} onClick={switchOver}>
          <IconLanguage size={18} aria-hidden />
          {LANGUAGE_NAMES[other]}
        </button>
      </header>
      <main className="stack">
        <FailureNotice failure={failure} />
        {children}
      </main>
      {me && <Tabs me={me} />}
    </div>
  );
}
