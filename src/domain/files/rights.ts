import { inOrganisation, inStudy } from '../access/permissions.ts';

export const MAY_SEE_PARTICIPANT_FILES = inOrganisation('PARTICIPANTS:VIEW');
export const MAY_EDIT_PARTICIPANT_FILES = inOrganisation('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
export const MAY_SEE_STUDY_FILES = inStudy('DOCUMENT_LIBRARY:VIEW');
export const MAY_EDIT_STUDY_FILES = inStudy('DOCUMENT_LIBRARY:CONTRIBUTE', 'DOCUMENT_LIBRARY:OWN');
