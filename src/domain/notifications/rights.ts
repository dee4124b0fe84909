import type { Need } from '../access/abilities.ts';
import { inAnyRole, type Rule } from '../access/permissions.ts';
import { SEEING_VISITS } from '../visits/rights.ts';

export const MAY_BE_NOTIFIED = inAnyRole('NOTIFICATIONS:VIEW');

const thoseWith = (...anyOf: Need[]): Rule => ({ where: 'studySite', anyOf, alsoNeeds: 'NOTIFICATIONS:VIEW' });

/** Who may see what a notification is about. It is asked when one is raised, and again whenever it is read. */
export const AUDIENCES = {
  screening: thoseWith('SCREENING:VIEW'),
  conduct: thoseWith('STUDY_CONDUCT:VIEW'),
  eitherBoard: thoseWith('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW'),
  calendar: thoseWith(...SEEING_VISITS),
};
export type Audience = keyof typeof AUDIENCES;
