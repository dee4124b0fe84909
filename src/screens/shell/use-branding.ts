import { useLayoutEffect } from 'react';
import { brandVariables } from '#domain/organisation/branding.ts';
import { useOrganisation } from '../session/use-organisation.ts';
import adminIcon from './admin-icon.svg';
import defaultLogo from './logo.svg';

/** On the document itself, so that dialogs, which render outside the shell, get the colours too. */
export function useBranding(screenName: string | undefined, isInAdmin: boolean): void {
  const { theme, details } = useOrganisation();
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(brandVariables(theme)))
      document.documentElement.style.setProperty(name, value);
  }, [theme]);
  useLayoutEffect(() => {
    document.title = screenName ? `${screenName} · ${details.webPageTitle}` : details.webPageTitle;
    document
      .querySelector('link[rel=icon]')
      ?.setAttribute('href', isInAdmin ? adminIcon : (details.faviconFile ?? defaultLogo));
  }, [details, screenName, isInAdmin]);
}
