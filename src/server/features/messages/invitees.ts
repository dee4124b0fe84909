import { sql as raw } from 'kysely';
import { HAS_LEFT } from '#server/platform/access/holder.ts';

/** The other fragments here are about a row of this. */
export const INVITEES = raw`dct_invites i join enrolments e on e.id = i.card_id join participants p on p.id = e.participant_id
  join sites site on site.id = e.site_id join studies study on study.id = e.study_id`;

export const SITE_TODAY = raw<string>`(now() at time zone site.time_zone)::date`;

export const IS_GONE = raw<boolean>`(${HAS_LEFT} or e.is_superseded or p.deleted_at is not null or study.deleted_at is not null
  or consent_status(e.id) is not distinct from 'withdrawn')`;

/** No data is asked of someone who has not consented. */
export const MAY_BE_ASKED = raw<boolean>`(i.registered_at is not null and not p.deceased and not ${IS_GONE}
  and consent_status(e.id) is not null)`;
