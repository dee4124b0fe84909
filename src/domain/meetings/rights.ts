import type { Need } from '../access/abilities.ts';
import { atStudySite } from '../access/permissions.ts';
import { BOOKING } from '../visits/rights.ts';

/** Whoever may book a visit, and whoever screens: a consent review comes before enrolment. */
export const MEETING: Need[] = [...BOOKING, 'SCREENING:CONTRIBUTE', 'SCREENING:OWN'];
export const MAY_MEET = atStudySite(...MEETING);
