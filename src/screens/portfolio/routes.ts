import { IconBriefcase } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('PORTFOLIO:VIEW');
const path = '/portfolio';

export const portfolioArea: Area = {
  routes: [{ path, permission, load: () => import('./portfolio-screen.tsx') }],
  menu: [{ label: 'menu.portfolio', icon: IconBriefcase, paths: [path], permission }],
};
