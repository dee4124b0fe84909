import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

export const exportsArea: Area = {
  routes: [
    {
      path: '/casebook/:studyId/:participantId',
      permission: inAnyRole('STUDY_CONDUCT:VIEW', 'SCREENING:VIEW'),
      load: () => import('./casebook-screen.tsx'),
    },
  ],
  menu: [],
};
