import { IconLayoutDashboard } from '@tabler/icons-react';
import { anyMember, inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const paths = ['/dashboard', '/org/dashboard', '/study/:studyId/dashboard'] as const;

export const dashboardsArea: Area = {
  routes: paths.map((path) => ({ path, permission: anyMember, load: () => import('./dashboard-screen.tsx') })),
  menu: [{ label: 'menu.dashboard', icon: IconLayoutDashboard, paths, permission: inAnyRole('PORTFOLIO:VIEW') }],
};
