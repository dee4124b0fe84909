import { mayEditForms, mayViewForms as permission } from '#domain/forms/rights.ts';
import type { Area, ScreenRoute } from '../area.ts';

const load: ScreenRoute['load'] = () => import('./builder-screen.tsx');

export const builderArea: Area = {
  routes: [
    { path: '/admin/form/new', permission: mayEditForms, load },
    { path: '/admin/form/:formId', permission, load },
    { path: '/admin/studies/edit/:studyId/form/:formId', permission, load },
    { path: '/form/preview', permission, load: () => import('./preview-screen.tsx') },
  ],
  menu: [],
};
