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

/**
 * True of a row of `participants p` that the member may see: as staff of the person's home site or of a study site that
 * the person is assigned to, or as a Participant Owner. Someone who has no site still sees the people they added.
 */
export function maySeeParticipant(member: Member): RawBuilder<boolean> {
  const { seesAllParticipants, homeSiteId, studySites } = member.grants;
  if (seesAllParticipants) return raw<boolean>`true`;
  const siteIds = [...new Set([...(homeSiteId ? [homeSiteId] : []), ...studySites.map(({ siteId }) => siteId)])];
  return raw<boolean>`(p.home_site_id = any (${siteIds}::uuid[])
    or (p.home_site_id is null and p.created_by = ${member.userId})
    or exists (select from enrolments e where e.participant_id = p.id and ${isStaffOf(member, 'e')}))`;
}
