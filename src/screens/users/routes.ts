import { IconUsersGroup } from '@tabler/icons-react';
import { inAdmin } from '#domain/access/permissions.ts';
import type { Area, ScreenRoute } from '../area.ts';

const mayView = inAdmin('ADMIN_USERS:VIEW');
const mayEdit = inAdmin('ADMIN_USERS:CONTRIBUTE', 'ADMIN_USERS:OWN');
const loadUser: ScreenRoute['load'] = () => import('./user-screen.tsx');

export const usersArea: Area = {
  routes: [
    { path: '/admin/users', permission: mayView, load: () => import('./users-screen.tsx') },
    { path: '/admin/users/new-user', permission: mayEdit, load: loadUser },
    { path: '/admin/users/import', permission: mayEdit, load: () => import('./import-users-screen.tsx') },
    { path: '/admin/users/edit/:personId', permission: mayView, load: loadUser },
  ],
  menu: [],
  adminMenu: [{ label: 'menu.users', icon: IconUsersGroup, paths: ['/admin/users'], permission: mayView }],
};
