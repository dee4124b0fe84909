import { inAnyRole, inOrganisation } from '../access/permissions.ts';

/** Whoever may be told so by the person. */
export const MAY_STOP_CONTACT = inAnyRole(
  'PARTICIPANTS:CONTRIBUTE',
  'PARTICIPANTS:OWN',
  'SCREENING:CONTRIBUTE',
  'SCREENING:OWN',
);
export const MAY_RESUME_CONTACT = inOrganisation('PARTICIPANTS:OWN');
