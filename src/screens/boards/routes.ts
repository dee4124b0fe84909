import { IconLayoutKanban } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('SCREENING:VIEW');
const paths = ['/recruitment', '/trial-board'] as const;
const load = () => import('./recruitment-screen.tsx');

export const boardsArea: Area = {
  routes: [
    ...paths.map((path) => ({ path, permission, load })),
    { path: '/recruitment/suggestions', permission, load: () => import('../suggestions/suggested-people-screen.tsx') },
    { path: '/recruitment/screening-log', permission, load: () => import('../screening-log/screening-log-screen.tsx') },
  ],
  menu: [{ label: 'menu.recruitment', icon: IconLayoutKanban, paths, permission }],
};
