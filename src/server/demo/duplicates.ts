import { BLANK_FIELDS, type ParticipantFields } from '#domain/participants/participant.ts';
import type { Scope } from '../platform/access/member.ts';

type Slip = (person: ParticipantFields) => Partial<ParticipantFields>;

const SLIPS: Slip[] = [
  ({ firstName, lastName }) => ({ firstName: lastName, lastName: firstName }),
  ({ primaryMobile }) => ({ lastName: 'Thibodeau', primaryMobile }),
  ({ lastName }) => ({ lastName: lastName.slice(0, -1), allergies: 'Penicillin' }),
];

/** A few of a site's people, entered again as leads with the mistakes that staff make. */
export async function inventDuplicates(scope: Scope, siteId: string): Promise<ParticipantFields[]> {
  const people = await scope.sql
    .selectFrom('participants')
    .select(['firstName', 'lastName', 'dob', 'postalCode', 'province', 'country', 'primaryMobile'])
    .where((where) =>
      where.and({ homeSiteId: siteId, isComplete: true, restrictedProfile: false, doNotContact: false }),
    )
    .orderBy('email')
    .limit(SLIPS.length)
    .execute();
  return people.map((known, index) => {
    const person = { ...BLANK_FIELDS, ...known };
    return { ...person, primaryMobile: null, ...SLIPS[index]?.(person) };
  });
}
