import type { Icon } from '@tabler/icons-react';
import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';

export interface PortalRoute {
  /** Under `/p`, in wouter's syntax. */
  path: string;
  /** Load it with `lazy`: the first page has a budget. */
  Page: ComponentType;
  /** Gives it a place in the bar at the bottom, which has room for five. */
  tab?: { label: ParseKeys<'portal'>; icon: Icon; needsConsent?: true };
}

export const PORTAL_ROUTES: readonly PortalRoute[] = [];

/** What there is to do now, on the home page, most urgent first. Each draws `Task`s, or nothing. */
export const HOME_TASKS: readonly ComponentType[] = [];
