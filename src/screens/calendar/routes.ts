import { IconCalendar } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('STUDY_SCHEDULER:VIEW');
const paths = ['/study-scheduler', '/study/:studyId/site/:siteId/study-scheduler'] as const;

export const calendarArea: Area = {
  routes: paths.map((path) => ({ path, permission, load: () => import('./calendar-screen.tsx') })),
  menu: [{ label: 'menu.scheduler', icon: IconCalendar, paths: [paths[0]], permission }],
};
