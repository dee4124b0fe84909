import { inOrganisation } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inOrganisation('PARTICIPANTS:OWN');

export const duplicatesArea: Area = {
  routes: [
    { path: '/participants/duplicates/:selectedTab?', permission, load: () => import('./duplicates-screen.tsx') },
    { path: '/participants/merge/:oneId/:otherId', permission, load: () => import('./merge-screen.tsx') },
  ],
  menu: [],
};
