import { IconFolders } from '@tabler/icons-react';
import { inAnyRole } from '#domain/access/permissions.ts';
import type { Area, ScreenRoute } from '../area.ts';

const permission = inAnyRole('DOCUMENT_LIBRARY:VIEW', 'RESOURCE_LIBRARY:VIEW');
const paths = ['/document-library', '/org/document-library', '/study/:studyId/document-library'] as const;
const load: ScreenRoute['load'] = () => import('./library-screen.tsx');

export const libraryArea: Area = {
  routes: paths.map((path) => ({ path, permission, load })),
  menu: [{ label: 'menu.library', icon: IconFolders, paths, permission }],
};
