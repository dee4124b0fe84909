import { sql as raw, type RawBuilder } from 'kysely';
import { BLANK_FIELDS, type Participant } from '#domain/participants/participant.ts';
import type { Member } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';

/** The member's rows of `profile_unlocks u` that are in force. */
export const ownUnlocks = ({ isScript }: Member): RawBuilder<unknown> =>
  raw`profile_unlocks u where u.user_id = current_actor() and u.expires_at > now()${raw.raw(isScript ? ' and false' : '')}`;

/** True of a row of `participants p` whose details the member must not learn, not even from what a filter finds. */
export const isLocked = (member: Member): RawBuilder<boolean> =>
  raw<boolean>`(p.restricted_profile and p.id not in (select u.participant_id from ${ownUnlocks(member)}))`;

/** Built from what may be shown, so that a new field is withheld until it is listed here. */
export function withhold(participant: Participant): Participant {
  if (!participant.redacted) return participant;
  const { participantId, version, homeSiteId, homeSiteName, dateAdded, inMyStudies, trials, doNotContact } =
    participant;
  return {
    ...BLANK_FIELDS,
    participantId,
    version,
    homeSiteId,
    homeSiteName,
    dateAdded,
    inMyStudies,
    trials,
    doNotContact,
    restrictedProfile: true,
    redacted: true,
    unlock: null,
    signedAgreementToContact: null,
    contactableByAnyStudy: false,
    age: null,
    incomplete: false,
    missingFields: [],
  };
}

export function requireUnlocked<Profile extends { redacted: boolean; participantId?: string }>(
  profile: Profile,
): Profile {
  // The id lets a screen that knows only some part of the record offer to unlock it.
  if (profile.redacted) throw new Problem(403, 'ProfileLocked', {}, { participantId: profile.participantId });
  return profile;
}
