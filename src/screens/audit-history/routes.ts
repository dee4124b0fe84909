import { IconHistory } from '@tabler/icons-react';
import { MAY_READ_AUDIT as permission } from '#domain/audit/rights.ts';
import type { Area } from '../area.ts';

export const auditHistoryArea: Area = {
  routes: [{ path: '/admin/audit-history', permission, load: () => import('./history-screen.tsx') }],
  menu: [],
  adminMenu: [{ label: 'menu.auditHistory', icon: IconHistory, paths: ['/admin/audit-history'], permission }],
};
