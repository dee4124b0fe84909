import type { Level, Need } from '../access/abilities.ts';
import { allows, atStudySite, inAnyRole, type Grants, type Rule, type StudySite } from '../access/permissions.ts';
import { PURPOSES, type Purpose } from './submission.ts';

const PAGE_OF = { screening: 'SCREENING', conduct: 'STUDY_CONDUCT' } as const;
const LEVELS_FOR = {
  view: ['VIEW'],
  /** Answer questions and queries, and submit. */
  fill: ['CONTRIBUTE', 'OWN'],
  /** Open and close queries, complete and unlock. */
  review: ['REVIEW', 'MEDICAL_REVIEW', 'OWN'],
  sign: ['MEDICAL_REVIEW'],
} as const satisfies Record<string, Level[]>;
export type Act = keyof typeof LEVELS_FOR;

const needsOf = (act: Act, purpose: Purpose): Need[] =>
  LEVELS_FOR[act].map((level): Need => `${PAGE_OF[purpose]}:${level}`);

/** For an endpoint, whose handler then asks `mayOnSubmission`. */
export const onAnySubmission = (act: Act, where: (...anyOf: Need[]) => Rule = inAnyRole): Rule =>
  where(...PURPOSES.flatMap((purpose) => needsOf(act, purpose)));

const MAY_EDIT_PARTICIPANTS = inAnyRole('PARTICIPANTS:CONTRIBUTE', 'PARTICIPANTS:OWN');
export const MAY_PRESCREEN = atStudySite('SCREENING:CONTRIBUTE');
export const ASSIGNING: Need[] = ['ASSIGN_FORMS:CONTRIBUTE', 'ASSIGN_FORMS:OWN'];

export const mayPrescreen = (grants: Grants, place: StudySite): boolean =>
  allows(grants, MAY_PRESCREEN, place) && allows(grants, MAY_EDIT_PARTICIPANTS);

/** Every act needs View too, since its reply shows the answers. */
export function mayOnSubmission(grants: Grants, act: Act, submission: StudySite & { purpose: Purpose }): boolean {
  const { purpose } = submission;
  if (!allows(grants, atStudySite(...needsOf('view', purpose)), submission)) return false;
  if (act === 'fill' && purpose === 'screening') return mayPrescreen(grants, submission);
  // An investigator both answers for the data and reviews it medically.
  const alsoNeeds: Need | undefined = act === 'sign' ? `${PAGE_OF[purpose]}:OWN` : undefined;
  return allows(grants, { ...atStudySite(...needsOf(act, purpose)), alsoNeeds }, submission);
}
