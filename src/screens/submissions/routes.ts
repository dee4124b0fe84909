import { IconClipboardText } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area } from '../area.ts';

const permission = inAnyRole('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW');

export const submissionsArea: Area = {
  routes: [
    { path: '/data-entry', permission, load: () => import('./worklist-screen.tsx') },
    { path: '/data-entry/:submissionId', permission, load: () => import('./submission-screen.tsx') },
  ],
  menu: [{ label: 'menu.dataEntry', icon: IconClipboardText, paths: ['/data-entry'], permission }],
};
