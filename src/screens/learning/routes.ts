import { IconSchool } from '@tabler/icons-react';
import { inStudy } from '#domain/access/permissions.ts';
import { MAY_LEARN, MAY_VIEW_COURSES } from '#domain/learning/rights.ts';
import type { Area } from '../area.ts';

export const learningArea: Area = {
  routes: [
    { path: '/learning', permission: MAY_LEARN, load: () => import('./my-courses-screen.tsx') },
    {
      path: '/study/:studyId/learning',
      permission: inStudy('LEARNING:VIEW'),
      load: () => import('./my-courses-screen.tsx'),
    },
    { path: '/learning/course/:courseAssignmentId', permission: MAY_LEARN, load: () => import('./course-screen.tsx') },
    { path: '/admin/learning', permission: MAY_VIEW_COURSES, load: () => import('./admin/admin-screen.tsx') },
  ],
  menu: [
    {
      label: 'menu.learning',
      icon: IconSchool,
      paths: ['/learning', '/study/:studyId/learning'],
      permission: MAY_LEARN,
    },
  ],
  adminMenu: [
    { label: 'menu.learningAdmin', icon: IconSchool, paths: ['/admin/learning'], permission: MAY_VIEW_COURSES },
  ],
};
