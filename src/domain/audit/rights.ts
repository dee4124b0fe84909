import { inAdmin } from '../access/permissions.ts';

export const MAY_READ_AUDIT = inAdmin('ADMIN_AUDIT:VIEW');
