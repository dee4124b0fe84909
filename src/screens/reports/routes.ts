import { IconChartBar } from '@tabler/icons-react';
import { MAY_SEE_INSIGHTS as permission } from '#domain/reports/report.ts';
import type { Area, ScreenRoute } from '../area.ts';

const load: ScreenRoute['load'] = () => import('./report-screen.tsx');

export const reportsArea: Area = {
  routes: [
    { path: '/report', permission, load: () => import('./insights-screen.tsx') },
    { path: '/report/:reportTypeId', permission, load },
    { path: '/study/:studyId/report/:reportTypeId', permission, load },
  ],
  menu: [{ label: 'menu.insights', icon: IconChartBar, paths: ['/report', '/study/:studyId/report'], permission }],
};
