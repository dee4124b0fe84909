import { IconActivity } from '@tabler/icons-react';
import { inOrganisation } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

export const MAY_INSPECT = inOrganisation('DEV:CONTRIBUTE');

/** The window event that opens the inspector beside the current screen. */
export const OPEN_INSPECTOR = 'trialhead:inspect';

export const inspectorArea: Area = {
  routes: [{ path: '/admin/dev', permission: MAY_INSPECT, load: () => import('./inspector-screen.tsx') }],
  menu: [],
  adminMenu: [{ label: 'menu.dev', icon: IconActivity, paths: ['/admin/dev'], permission: MAY_INSPECT }],
};
