import { IconBuilding, IconToggleRight } from '@tabler/icons-react';
import { mayOverrideFlags, mayViewOrganisation } from '#domain/organisation/rights.ts';
import type { Area } from '../area.ts';

export const organisationArea: Area = {
  routes: [
    {
      path: '/admin/organization/:selectedTab?',
      permission: mayViewOrganisation,
      load: () => import('./organisation-screen.tsx'),
    },
  ],
  menu: [],
  adminMenu: [
    { label: 'menu.organisation', icon: IconBuilding, paths: ['/admin/organization'], permission: mayViewOrganisation },
  ],
};

/** An area of its own, because it comes last in the menu. */
export const modulesArea: Area = {
  routes: [
    { path: '/admin/modules', permission: mayOverrideFlags, load: () => import('./features/modules-screen.tsx') },
  ],
  menu: [],
  adminMenu: [
    { label: 'menu.features', icon: IconToggleRight, paths: ['/admin/modules'], permission: mayOverrideFlags },
  ],
};
