import { IconUsers } from '@tabler/icons-react';
import { inOrganisation } from '#domain/access/permissions.ts';
import { MAY_SEE_ACCESS } from '#domain/participants/access-report.ts';
import type { Area, ScreenRoute } from '../area.ts';

/** A window event whose `detail` is a participant's id. The shell answers it with the profile modal. */
export const OPEN_PROFILE = 'trialhead:open-profile';

const mayView = inOrganisation('PARTICIPANTS:VIEW');
const mayEdit = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
const loadEditScreen: ScreenRoute['load'] = () => import('./record/edit-screen.tsx');

export const participantsArea: Area = {
  routes: [
    { path: '/participants', permission: mayView, load: () => import('./list/list-screen.tsx') },
    { path: '/participants/edit/new-participant', permission: mayEdit, load: () => import('./new-screen.tsx') },
    { path: '/participants/edit/:participantMainId/:selectedTab?', permission: mayView, load: loadEditScreen },
    { path: '/participants/:participantMainId', permission: mayView, load: () => import('./record/detail-screen.tsx') },
    {
      path: '/participants/:participantMainId/access',
      permission: MAY_SEE_ACCESS,
      load: () => import('./access/access-report-screen.tsx'),
    },
  ],
  menu: [{ label: 'menu.participants', icon: IconUsers, paths: ['/participants'], permission: mayView }],
};
