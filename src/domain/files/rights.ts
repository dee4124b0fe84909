import { inOrganisation } from '../access/permissions.ts';

export const MAY_SEE_PARTICIPANT_FILES = inOrganisation('PARTICIPANTS:VIEW');
export const MAY_EDIT_PARTICIPANT_FILES = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
