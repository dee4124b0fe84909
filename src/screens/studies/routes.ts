import { IconFlask } from '@tabler/icons-react';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES as permission } from '#domain/studies/access.ts';
import type { Area } from '../area.ts';

const path = '/admin/studies';

export const studiesArea: Area = {
  routes: [
    { path, permission, load: () => import('./list/list-screen.tsx') },
    { path: `${path}/new`, permission: MAY_EDIT_STUDIES, load: () => import('./editor/new-screen.tsx') },
    { path: `${path}/edit/:studyId/:selectedTab?`, permission, load: () => import('./editor/edit-screen.tsx') },
    { path: `${path}/preview`, permission, load: () => import('./public/preview-screen.tsx') },
  ],
  publicRoutes: [
    { path: '/public/:customUrl/studies', load: () => import('./public/browse-screen.tsx') },
    { path: '/public/study/:studyId', load: () => import('./public/study-screen.tsx') },
  ],
  menu: [],
  adminMenu: [{ label: 'menu.studies', icon: IconFlask, paths: [path], permission }],
};
