import { inAdmin } from '../access/permissions.ts';

export const MAY_VIEW_STUDIES = inAdmin('ADMIN_STUDY:VIEW');
export const MAY_EDIT_STUDIES = inAdmin('ADMIN_STUDY:CONTRIBUTE', 'ADMIN_STUDY:OWN');
/** Archiving and deleting. */
export const MAY_RETIRE_STUDIES = inAdmin('ADMIN_STUDY:OWN');
