import { inAdmin } from '../access/permissions.ts';

export const mayViewSites = inAdmin('ADMIN_SITES:VIEW');
export const mayEditSites = inAdmin('ADMIN_SITES:CONTRIBUTE', 'ADMIN_SITES:OWN');
export const mayDeleteSites = inAdmin('ADMIN_SITES:OWN');
