import { IconMapPin } from '@tabler/icons-react';
import { mayEditSites, mayViewSites } from '#domain/sites/rights.ts';
import type { Area } from '../area.ts';

export const sitesArea: Area = {
  routes: [
    { path: '/admin/sites', permission: mayViewSites, load: () => import('./list-screen.tsx') },
    { path: '/admin/sites/new', permission: mayEditSites, load: () => import('./new-screen.tsx') },
    {
      path: '/admin/sites/edit/:siteId/:selectedTab?',
      permission: mayViewSites,
      load: () => import('./edit-screen.tsx'),
    },
  ],
  menu: [],
  adminMenu: [{ label: 'menu.sites', icon: IconMapPin, paths: ['/admin/sites'], permission: mayViewSites }],
};
