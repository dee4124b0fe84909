import type { Area, ScreenRoute } from '../area.ts';

const loadLink: ScreenRoute['load'] = () => import('./link-screen.tsx');
const loadSuccess: ScreenRoute['load'] = () => import('./success-screen.tsx');

export const accountsArea: Area = {
  routes: [],
  publicRoutes: [
    { path: '/first-run', load: () => import('./first-run-screen.tsx') },
    { path: '/inviteAccepted', load: loadLink },
    { path: '/new-account-setup', load: loadLink },
    { path: '/forgot-password', load: () => import('./forgot-password-screen.tsx') },
    { path: '/change-password', load: () => import('./change-password-screen.tsx') },
    { path: '/intermediate-success-page', load: loadSuccess },
    { path: '/change-password-success', load: loadSuccess },
  ],
  menu: [],
};
