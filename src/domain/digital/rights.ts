import { inAdmin } from '../access/permissions.ts';

export const MAY_SEE_SETUP = inAdmin('ADMIN_DCT_SETUP:VIEW');
export const MAY_SET_UP = inAdmin('ADMIN_DCT_SETUP:CONTRIBUTE', 'ADMIN_DCT_SETUP:OWN');
