import { holds, LEVELS, PAGE_KEYS, uniteAbilities, type Abilities, type Need } from './abilities.ts';

/** All that a role gives. */
export interface Powers {
  abilities: Abilities;
  seesAllParticipants: boolean;
}

/** The owner-admin ability: Own on the admin panel, and what it takes to mend roles and users. */
export const ADMINISTRATOR_ABILITIES: Abilities = {
  ADMIN_MENU: ['VIEW', 'OWN'],
  ADMIN_USERS: ['VIEW', 'OWN'],
  ADMIN_ROLES: ['VIEW', 'OWN'],
};

export const needsOf = (abilities: Abilities): Need[] =>
  PAGE_KEYS.flatMap((page) => (abilities[page] ?? []).map((level): Need => `${page}:${level}`));

export const holdsAll = (held: Abilities, wanted: Abilities): boolean =>
  needsOf(wanted).every((need) => holds(held, need));

export const isAdministrator = ({ abilities }: Powers): boolean => holdsAll(abilities, ADMINISTRATOR_ABILITIES);

export const covers = (held: Powers, wanted: Powers): boolean =>
  holdsAll(held.abilities, wanted.abilities) && (held.seesAllParticipants || !wanted.seesAllParticipants);

/**
 * The most that someone may give: what they hold. An administrator may also restore what no administrator holds any
 * more, or one wrong tick would be lost to the organisation for good.
 */
export function grantableBy(own: Powers, administrators: readonly Powers[]): Powers {
  if (!isAdministrator(own)) return own;
  const held = uniteAbilities(administrators.map(({ abilities }) => abilities));
  const lost = PAGE_KEYS.map((page) => ({ [page]: LEVELS.filter((level) => !holds(held, `${page}:${level}`)) }));
  return {
    abilities: uniteAbilities([own.abilities, ...lost]),
    seesAllParticipants: own.seesAllParticipants || !administrators.some((one) => one.seesAllParticipants),
  };
}
