import { IconSpeakerphone } from '@tabler/icons-react';
import { anyMember } from '#domain/access/permissions.ts';
import { MAY_LIST_ANNOUNCEMENTS as permission } from '#domain/dashboards/rights.ts';
import type { Area } from '../area.ts';

const paths = ['/admin/announcements', '/admin/org/announcements', '/admin/study/:studyId/announcements'] as const;

export const announcementsArea: Area = {
  routes: [
    ...paths.map((path) => ({ path, permission, load: () => import('./list-screen.tsx') })),
    ...paths
      .slice(1)
      .map((path) => ({ path: `${path}/edit/:announcementId`, permission, load: () => import('./edit-screen.tsx') })),
    ...['', '/study/:studyId'].map((place) => ({
      path: `/dashboard${place}/announcement/:announcementId`,
      permission: anyMember,
      load: () => import('./detail-screen.tsx'),
    })),
  ],
  menu: [],
  adminMenu: [{ label: 'menu.announcements', icon: IconSpeakerphone, paths, permission }],
};
