import type { ParseKeys } from 'i18next';
import { lazy, type ComponentType } from 'react';
import type { Rule } from '#domain/access/permissions.ts';

interface OrganisationTab {
  /** The last part of its address. */
  key: string;
  label: ParseKeys<'organisation'>;
  /** Beyond the screen's own. */
  permission?: Rule;
  Content: ComponentType;
}

export const TABS: readonly OrganisationTab[] = [
  { key: 'details', label: 'tabs.details', Content: lazy(() => import('./details/details-tab.tsx')) },
  { key: 'themes', label: 'tabs.themes', Content: lazy(() => import('./themes/themes-tab.tsx')) },
  { key: 'content', label: 'tabs.content', Content: lazy(() => import('./content/content-tab.tsx')) },
  { key: 'features', label: 'tabs.features', Content: lazy(() => import('./features/features-tab.tsx')) },
  {
    key: 'consent-statements',
    label: 'tabs.statements',
    Content: lazy(() => import('./statements/statements-tab.tsx')),
  },
  { key: 'feedback', label: 'tabs.feedback', Content: lazy(() => import('./feedback/feedback-tab.tsx')) },
  { key: 'outbox', label: 'tabs.outbox', Content: lazy(() => import('../mail/outbox-tab.tsx')) },
  { key: 'condition-codes', label: 'tabs.codes', Content: lazy(() => import('../conditions/codes-tab.tsx')) },
  { key: 'billing', label: 'tabs.billing', Content: lazy(() => import('./billing/billing-tab.tsx')) },
];
