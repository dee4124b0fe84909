import type { Need } from '../access/abilities.ts';
import type { Rule } from '../access/permissions.ts';
import { SEEING_VISITS } from '../visits/rights.ts';

/** Of each list. The rest are counted. */
export const MAX_LISTED = 50;

const forThoseWith = (...anyOf: Need[]): Rule => ({ where: 'studySite', anyOf, alsoNeeds: 'DAILY_ACTIVITIES:VIEW' });

export const MAY_LIST = {
  visits: forThoseWith(...SEEING_VISITS),
  forms: forThoseWith('SCREENING:VIEW', 'STUDY_CONDUCT:VIEW'),
  calls: forThoseWith('SCREENING:VIEW'),
};
