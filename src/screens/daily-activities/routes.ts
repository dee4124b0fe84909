import { IconSunrise } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('DAILY_ACTIVITIES:VIEW');
const path = '/daily-activities';

export const dailyActivitiesArea: Area = {
  routes: [{ path, permission, load: () => import('./daily-screen.tsx') }],
  menu: [{ label: 'menu.dailyActivities', icon: IconSunrise, paths: [path], permission }],
};
