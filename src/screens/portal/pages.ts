import { IconBook, IconCalendar, IconHome, IconLifebuoy, IconNotebook, type Icon } from '@tabler/icons-react';
import type { ParseKeys } from 'i18next';
import { createElement, lazy, type ComponentType } from 'react';
import { HomePage } from './home-page.tsx';

export interface PortalRoute {
  /** Under `/p`, in wouter's syntax. */
  path: string;
  /** Load it with `lazy`: the first page has a budget. */
  Page: ComponentType;
  /** Gives it a place in the bar at the bottom, which has room for five. */
  tab?: { label: ParseKeys<'portal'>; icon: Icon; needsConsent?: true };
}

const EducationPage = lazy(() => import('./education-page.tsx'));

export const PORTAL_ROUTES: readonly PortalRoute[] = [
  {
    path: '/',
    Page: () => createElement(HomePage, { tasks: HOME_TASKS }),
    tab: { label: 'tabs.home', icon: IconHome },
  },
  { path: '/consent', Page: lazy(() => import('./consent/consent-page.tsx')) },
  {
    path: '/forms',
    Page: lazy(() => import('./diary/tasks-page.tsx')),
    tab: { label: 'tabs.diaries', icon: IconNotebook, needsConsent: true },
  },
  { path: '/forms/:taskId', Page: lazy(() => import('./diary/task-page.tsx')) },
  {
    path: '/visits',
    Page: lazy(() => import('./visits/visits-page.tsx')),
    tab: { label: 'tabs.visits', icon: IconCalendar },
  },
  { path: '/visits/request/:encounterId?', Page: lazy(() => import('./visits/request-page.tsx')) },
  // `CallHost` draws it.
  { path: '/meeting/:roomId', Page: () => null },
  { path: '/education', Page: EducationPage, tab: { label: 'tabs.education', icon: IconBook } },
  { path: '/education/:articleId', Page: EducationPage },
  {
    path: '/support',
    Page: lazy(() => import('./support-page.tsx')),
    tab: { label: 'tabs.support', icon: IconLifebuoy },
  },
];

/** What there is to do now, on the home page, most urgent first. Each draws `Task`s, or nothing. */
export const HOME_TASKS: readonly ComponentType[] = [
  lazy(() => import('./visits/next-visit.tsx')),
  lazy(() => import('./diary/waiting-tasks.tsx')),
];
