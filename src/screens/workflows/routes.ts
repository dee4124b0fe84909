import { IconRoute } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('REPORTS:VIEW', 'DEV:CONTRIBUTE');
const path = '/admin/workflows';

export const workflowsArea: Area = {
  routes: [{ path, permission, load: () => import('./workflows-screen.tsx') }],
  menu: [],
  adminMenu: [{ label: 'menu.workflows', icon: IconRoute, paths: [path], permission }],
};
