import { IconForms } from '@tabler/icons-react';
import { mayViewForms } from '#domain/forms/rights.ts';
import type { Area } from '../area.ts';

export const formsArea: Area = {
  routes: [{ path: '/admin/form-library', permission: mayViewForms, load: () => import('./library-screen.tsx') }],
  menu: [],
  adminMenu: [
    { label: 'menu.forms', icon: IconForms, paths: ['/admin/form-library', '/admin/form'], permission: mayViewForms },
  ],
};
