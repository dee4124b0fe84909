import { inAdmin, inAnyRole } from '../access/permissions.ts';

export const MAY_LEARN = inAnyRole('LEARNING:VIEW');
export const MAY_VIEW_COURSES = inAdmin('ADMIN_LEARNING:VIEW', 'LMS_ADMIN:VIEW');
export const MAY_EDIT_COURSES = inAdmin('ADMIN_LEARNING:CONTRIBUTE', 'LMS_ADMIN:CONTRIBUTE');
