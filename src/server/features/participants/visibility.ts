import { sql as raw, type RawBuilder } from 'kysely';
import type { Member } from '#server/platform/access/member.ts';

/** True of a row with `study_id` and `site_id` (under `alias`) when the member is on that study site's staff. */
export function isStaffOf(member: Member, alias: string): RawBuilder<boolean> {
  return raw<boolean>`(${raw.ref(`${alias}.study_id`)}, ${raw.ref(`${alias}.site_id`)}) in (
    select study_id, site_id from study_site_staff where user_id = ${member.userId})`;
}

/** Participant Owners see every study that a person is in; others see those of their own study sites. */
export const maySeeStudySite = (member: Member, alias: string): RawBuilder<boolean> =>
  member.grants.seesAllParticipants ? raw<boolean>`true` : isStaffOf(member, alias);

const sitesOf = ({ grants: { homeSiteId, studySites } }: Member): string[] => [
  ...new Set([...(homeSiteId ? [homeSiteId] : []), ...studySites.map(({ siteId }) => siteId)]),
];

function isHeldOrOnCard(member: Member, cards: RawBuilder<unknown>): RawBuilder<boolean> {
  if (member.grants.seesAllParticipants) return raw<boolean>`true`;
  return raw<boolean>`(p.home_site_id = any (${sitesOf(member)}::uuid[])
    or (p.home_site_id is null and p.created_by = ${member.userId})
    or exists (select from ${cards} where e.participant_id = p.id and ${isStaffOf(member, 'e')}))`;
}

/**
 * True of a row of `participants p` that the member may see: as staff of the person's home site or of a study site that
 * the person is assigned to, or as a Participant Owner. Someone who has no site still sees the people they added.
 */
export const maySeeParticipant = (member: Member): RawBuilder<boolean> => isHeldOrOnCard(member, raw`enrolments e`);

/** The same people, for a query that walks an index of everyone: it skips the cards of those whom the member's sites hold. */
export const maySeeAmongEveryone = (member: Member): RawBuilder<boolean> =>
  isHeldOrOnCard(
    member,
    raw`enrolments e join away_cards a on a.card_id = e.id and a.site_id = any (${sitesOf(member)}::uuid[])`,
  );

/** The number of people in the organisation, from the counts that triggers keep. */
export const EVERYONE = raw<number>`(select coalesce(sum(people), 0) from participant_counts)`;

/** The number of people of whom `maySeeParticipant` is true, without reading those whom the member's sites hold. */
export function countVisible(member: Member): RawBuilder<number> {
  if (member.grants.seesAllParticipants) return EVERYONE;
  const holders = raw`${[...sitesOf(member), member.userId]}::uuid[]`;
  return raw<number>`((select coalesce(sum(people), 0) from participant_counts where holder_id = any (${holders})) + (
    select count(*) from participants p where p.id = any (array(
        select (select e.participant_id from enrolments e where e.id = a.card_id and ${isStaffOf(member, 'e')})
        from away_cards a where a.site_id = any (${holders})))
      and (p.deleted_at is null and (coalesce(p.home_site_id, p.created_by) = any (${holders})) is not true) is true))`;
}
