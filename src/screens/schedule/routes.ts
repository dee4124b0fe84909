import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

export const scheduleArea: Area = {
  routes: [
    {
      path: '/study/:studyId/participant/:participantId/schedule',
      permission: inAnyRole('STUDY_CONDUCT:VIEW', 'VISIT_SCHEDULE:VIEW', 'STUDY_SCHEDULER:VIEW'),
      load: () => import('./printed-schedule-screen.tsx'),
    },
  ],
  menu: [],
};
