import { atStudySite, inAdmin } from '../access/permissions.ts';
import { CONDUCTING } from '../visits/rights.ts';

export const MAY_INVITE = atStudySite('SCREENING:CONTRIBUTE', 'SCREENING:OWN', ...CONDUCTING);
/** Recording, attesting and withdrawing. Consent is trial data, so recruiting alone is not enough. */
export const MAY_TAKE_CONSENT = atStudySite(...CONDUCTING);
export const MAY_CORRECT_CONSENT = atStudySite('STUDY_CONDUCT:OWN');

export const MAY_SEE_VERSIONS = inAdmin('ADMIN_STUDY:VIEW', 'ADMIN_DCT_SETUP:VIEW');
export const MAY_ADD_VERSIONS = inAdmin(
  'ADMIN_STUDY:CONTRIBUTE',
  'ADMIN_STUDY:OWN',
  'ADMIN_DCT_SETUP:CONTRIBUTE',
  'ADMIN_DCT_SETUP:OWN',
);
