import type { Need } from '../access/abilities.ts';
import { atStudySite, type Rule } from '../access/permissions.ts';

export const SEEING_VISITS: Need[] = ['STUDY_CONDUCT:VIEW', 'VISIT_SCHEDULE:VIEW', 'STUDY_SCHEDULER:VIEW'];
export const CONDUCTING: Need[] = ['STUDY_CONDUCT:CONTRIBUTE', 'STUDY_CONDUCT:OWN'];
export const BOOKING: Need[] = [...CONDUCTING, 'STUDY_SCHEDULER:CONTRIBUTE', 'STUDY_SCHEDULER:OWN'];

export const MAY_SEE_VISITS = atStudySite(...SEEING_VISITS);
export const MAY_SEE_CONDUCT = atStudySite('STUDY_CONDUCT:VIEW');
export const MAY_SEE_CALENDAR = atStudySite('STUDY_SCHEDULER:VIEW');
export const MAY_CONDUCT = atStudySite(...CONDUCTING);
export const MAY_BOOK = atStudySite(...BOOKING);
export const MAY_CORRECT_CONDUCT = atStudySite('STUDY_CONDUCT:OWN');

/** Whoever may book an unplanned visit may say how it went. A protocol visit is trial data. */
export const mayRecord = ({ visitId }: { visitId: string | null }): Rule => (visitId ? MAY_CONDUCT : MAY_BOOK);
