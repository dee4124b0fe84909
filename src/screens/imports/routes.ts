import { inOrganisation } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

export const importsArea: Area = {
  routes: [
    {
      path: '/participants/import',
      permission: inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN'),
      load: () => import('./import-screen.tsx'),
    },
  ],
  menu: [],
};
