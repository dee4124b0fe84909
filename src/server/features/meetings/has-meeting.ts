import { sql as raw } from 'kysely';
import { HAS_LEFT } from '#server/platform/access/holder.ts';

/**
 * Of a row of `encounters n`, with its `enrolments e` and `sites site`. A visit stays open on the day it is completed, since
 * staff may record that while they are still talking.
 */
export const HAS_MEETING = raw<boolean>`(case when n.contact_method = 'TELEHEALTH' and n.starts_at is not null then
  (n.state = 'scheduled' or (n.state = 'completed' and n.actual_date = (now() at time zone site.time_zone)::date))
  and exists (select from dct_invites where card_id = n.card_id) and not ${HAS_LEFT} else false end)`;
