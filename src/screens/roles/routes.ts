import { IconShieldLock } from '@tabler/icons-react';
import { inAdmin } from '#domain/access/permissions.ts';
import type { Area, ScreenRoute } from '../area.ts';

const permission = inAdmin('ADMIN_ROLES:VIEW');
const loadRole: ScreenRoute['load'] = () => import('./role-screen.tsx');

export const rolesArea: Area = {
  routes: [
    { path: '/admin/roles', permission, load: () => import('./roles-screen.tsx') },
    { path: '/admin/roles/new', permission: inAdmin('ADMIN_ROLES:CONTRIBUTE', 'ADMIN_ROLES:OWN'), load: loadRole },
    { path: '/admin/roles/:roleId/details', permission, load: loadRole },
  ],
  menu: [],
  adminMenu: [{ label: 'menu.roles', icon: IconShieldLock, paths: ['/admin/roles'], permission }],
};
