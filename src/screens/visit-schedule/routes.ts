import { IconTable } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('VISIT_SCHEDULE:VIEW');

export const visitScheduleArea: Area = {
  routes: [
    { path: '/visit-schedule', permission, load: () => import('./visit-schedule-screen.tsx') },
    { path: '/study/:studyId/visit-schedule', permission, load: () => import('./study-address.tsx') },
    {
      path: '/visit-schedule/deviations',
      permission: inAnyRole('STUDY_CONDUCT:VIEW'),
      load: () => import('../deviations/deviation-log-screen.tsx'),
    },
    {
      path: '/visit-schedule/diaries',
      permission: inAnyRole('STUDY_CONDUCT:VIEW'),
      load: () => import('../diaries/compliance-screen.tsx'),
    },
  ],
  menu: [{ label: 'menu.visitSchedule', icon: IconTable, paths: ['/visit-schedule'], permission }],
};
