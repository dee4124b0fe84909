import { IconLayoutKanban, IconStethoscope } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('SCREENING:VIEW');
const mayConduct = inAnyRole('STUDY_CONDUCT:VIEW');
const paths = ['/recruitment', '/trial-board'] as const;
const load = () => import('./recruitment-screen.tsx');

export const boardsArea: Area = {
  routes: [
    ...paths.map((path) => ({ path, permission, load })),
    { path: '/recruitment/suggestions', permission, load: () => import('../suggestions/suggested-people-screen.tsx') },
    { path: '/recruitment/screening-log', permission, load: () => import('../screening-log/screening-log-screen.tsx') },
    { path: '/study-conduct', permission: mayConduct, load: () => import('./conduct-screen.tsx') },
  ],
  menu: [
    { label: 'menu.recruitment', icon: IconLayoutKanban, paths, permission },
    { label: 'menu.conduct', icon: IconStethoscope, paths: ['/study-conduct'], permission: mayConduct },
  ],
};
