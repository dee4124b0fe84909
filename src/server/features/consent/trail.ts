import { sql as raw, type RawBuilder } from 'kysely';
import type { Member } from '#server/platform/access/member.ts';
import { isOnMyBoards } from '../boards/visibility.ts';

/* Each of these is about a row of `audit_events a`. */

export const mayReadConsentTrail = (member: Member): RawBuilder<boolean> =>
  raw`case when a.record_type in ('consents', 'dct_invites') then ${isOnMyBoards(member, 'a')} else true end`;

/** What another entry of the same act already tells, such as the status that follows a consent. */
export const IS_CONSENT_DETAIL = raw<boolean>`case a.record_type
  when 'consents' then a.action = 'create' and a.new_values ->> 'method' = 'paper'
  when 'dct_invites' then a.action = 'update' and not (a.new_values ?| '{invited_at,registered_at,messages_stopped_at}'
    or a.new_values ->> 'declined_at' is not null or coalesce(a.new_values ->> 'wrong_birth_dates' <> '0', false))
  else false end`;

/** The version that was signed. */
export const CONSENT_NAME = raw`case a.record_type when 'consents' then
  (select v.label from consents c join consent_versions v on v.id = c.consent_version_id where c.id = a.record_id) end`;
