import { inAdmin, inOrganisation } from '../access/permissions.ts';

export const mayViewOrganisation = inAdmin('ADMIN_ORGANIZATION:VIEW');
export const mayEditOrganisation = inAdmin('ADMIN_ORGANIZATION:CONTRIBUTE', 'ADMIN_ORGANIZATION:OWN');
export const mayOwnOrganisation = inAdmin('ADMIN_ORGANIZATION:OWN');
export const mayOverrideFlags = inOrganisation('DEV:CONTRIBUTE');
