import * as z from 'zod';
import { abilitiesSchema, holds, type Abilities, type Need } from './abilities.ts';

/** All that one person may do in one organisation. */
export const grantsSchema = z.object({
  /** The organisation role: it governs whatever belongs to no study. */
  abilities: abilitiesSchema,
  seesAllParticipants: z.boolean(),
  homeSiteId: z.string().nullable(),
  /** `abilities` is null where the organisation role governs the study site too. */
  studySites: z.array(z.object({ studyId: z.string(), siteId: z.string(), abilities: abilitiesSchema.nullable() })),
});
export type Grants = z.infer<typeof grantsSchema>;

export interface StudySite {
  studyId: string;
  siteId: string;
}

/** Met by any one of `anyOf`, in the role that governs `where`. With no needs, being there is enough. */
export interface Rule {
  where: 'organisation' | 'anyRole' | 'study' | 'studySite';
  anyOf: readonly Need[];
  /** Needed as well, in the same role. */
  alsoNeeds?: Need;
}

export const inOrganisation = (...anyOf: Need[]): Rule => ({ where: 'organisation', anyOf });
export const inAdmin = (...anyOf: Need[]): Rule => ({ where: 'organisation', anyOf, alsoNeeds: 'ADMIN_MENU:VIEW' });
export const inAnyRole = (...anyOf: Need[]): Rule => ({ where: 'anyRole', anyOf });
export const inStudy = (...anyOf: Need[]): Rule => ({ where: 'study', anyOf });
export const atStudySite = (...anyOf: Need[]): Rule => ({ where: 'studySite', anyOf });
export const anyMember: Rule = inOrganisation();

/** The abilities of each role that governs the place. Empty when the person has no access to it. */
export function rolesGoverning(grants: Grants, where: Rule['where'], place: Partial<StudySite> = {}): Abilities[] {
  if (where === 'organisation') return [grants.abilities];
  const roles = grants.studySites
    .filter(({ studyId }) => where === 'anyRole' || studyId === place.studyId)
    .filter(({ siteId }) => where !== 'studySite' || siteId === place.siteId)
    .map(({ abilities }) => abilities ?? grants.abilities);
  return where === 'anyRole' ? [grants.abilities, ...roles] : roles;
}

/** The one permission check: the server asks it before a call, and screens ask it before offering one. */
export function allows(grants: Grants, rule: Rule, place?: Partial<StudySite>): boolean {
  return rolesGoverning(grants, rule.where, place).some(
    (abilities) =>
      (rule.anyOf.length === 0 || rule.anyOf.some((need) => holds(abilities, need))) &&
      (!rule.alsoNeeds || holds(abilities, rule.alsoNeeds)),
  );
}
