import { inOrganisation } from '../access/permissions.ts';

export const ACCESS_KINDS = ['view', 'list', 'change', 'unlock', 'export', 'refused'] as const;

export const MAY_SEE_ACCESS = inOrganisation('ADMIN_AUDIT:VIEW', 'PARTICIPANTS:OWN');
