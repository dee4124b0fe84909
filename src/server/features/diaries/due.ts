import { sql as raw } from 'kysely';
import { SITE_TODAY } from '../messages/invitees.ts';

/* Each of these goes with a row of `INVITEES`. */

/** Of a row of `diaries d`. */
export const IS_RUNNING = raw<boolean>`(d.study_id = e.study_id and d.stopped_at is null
  and (d.starts_at_step = 'CONSENT' or e.state = 'enrolled'))`;

/** Of a row of `diary_entries y`. */
export const IS_OPEN_ENTRY = raw<boolean>`(y.card_id = e.id and y.status = 'open' and y.closes_on >= ${SITE_TODAY})`;
export const HAS_OPEN_ENTRY = raw<boolean>`exists (select from diary_entries y where ${IS_OPEN_ENTRY})`;

/** Of a row of `submissions s`. Files cannot be attached on the participant's pages, so a form that asks for one is left to staff. */
export const IS_OWN_FORM = raw<boolean>`(s.card_id = e.id and s.unassigned_at is null and exists (
  select from forms f join form_versions v on v.id = s.form_version_id
  where f.id = s.form_id and f.form_type = 'PARTICIPANT_ASSIGNED'
    and not jsonb_path_exists(v.definition::jsonb, '$.** ? (@.type == "file")')))`;

/** A visit's form opens on the day that it is due. */
export const IS_OPEN_FORM = raw<boolean>`(s.state = 'draft' and ${IS_OWN_FORM} and (s.visit_id is null or coalesce(s.due_on <= ${SITE_TODAY},
  (select state not in ('missed', 'cancelled') from encounters where id = s.visit_id))))`;
