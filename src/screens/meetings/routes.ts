import { inAnyRole } from '#domain/access/permissions.ts';
import { MEETING } from '#domain/meetings/rights.ts';
import type { Area } from '../area.ts';

export const meetingsArea: Area = {
  routes: [{ path: '/meeting', permission: inAnyRole(...MEETING), load: () => import('./meeting-screen.tsx') }],
  menu: [],
};
