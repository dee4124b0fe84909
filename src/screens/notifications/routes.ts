import { IconBell } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area, ScreenRoute } from '../area.ts';
import { lazyExtra } from '../shell/lazy-overlay.ts';

const permission = inAnyRole('NOTIFICATIONS:VIEW');
const load: ScreenRoute['load'] = () => import('./notifications-screen.tsx');
const PATHS = [
  '/notifications',
  '/notifications/:tab',
  '/study/:studyId/notifications',
  '/study/:studyId/notifications/:tab',
];

export const notificationsArea: Area = {
  routes: PATHS.map((path) => ({ path, permission, load })),
  menu: [
    {
      label: 'menu.notifications',
      icon: IconBell,
      badge: lazyExtra(() => import('./unread-badge.tsx')),
      paths: ['/notifications', '/study/:studyId/notifications'],
      permission,
    },
  ],
};
