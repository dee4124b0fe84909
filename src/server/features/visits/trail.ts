import { sql as raw, type RawBuilder } from 'kysely';
import { MAY_SEE_CONDUCT, MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import type { Member } from '#server/platform/access/member.ts';
import { isWhereAllowed } from './encounter-store.ts';

/* Each of these is about a row of `audit_events a`. */

/** A participant's history must not tell a recruiter, say, into which group they were randomised. */
export const mayReadConductTrail = (member: Member): RawBuilder<boolean> => raw`case
  when a.record_type in ('participations', 'group_members', 'protocol_deviations', 'diary_entries') then ${isWhereAllowed(member, MAY_SEE_CONDUCT, 'a')}
  when a.record_type in ('encounters', 'meeting_events', 'visit_requests') then ${isWhereAllowed(member, MAY_SEE_VISITS, 'a')} else true end`;

/** What merely follows from another entry, such as each window that a new baseline moved. */
export const IS_CONDUCT_DETAIL = raw<boolean>`case a.record_type
  when 'encounters' then a.action = 'create' or not (a.new_values ?| '{starts_at,actual_date}'
    or coalesce(a.old_values ->> 'state' not in ('scheduled', 'unscheduled') or a.new_values ->> 'state' not in ('scheduled', 'unscheduled'), false))
  when 'participations' then a.action = 'create' or not a.new_values ?| '{state,baseline_date,randomised_on,randomisation_number,randomisation_group_id,column_id,status_id}'
  when 'protocol_deviations' then a.action <> 'create' and not a.new_values ? 'withdrawn_at'
  else false end`;

const visitNamed = (encounterId: RawBuilder<unknown>): RawBuilder<unknown> =>
  raw`(select coalesce(v.name, n.title) from encounters n left join visits v on v.id = n.visit_id where n.id = ${encounterId})`;

/** The visit or the group that it is about, or the visit to whose column a card was moved. */
export const CONDUCT_NAME = raw`case a.record_type when 'encounters' then ${visitNamed(raw`a.record_id`)}
  when 'protocol_deviations' then ${visitNamed(raw`(select encounter_id from protocol_deviations where id = a.record_id)`)}
  when 'meeting_events' then ${visitNamed(raw`(select encounter_id from meeting_events where id = a.record_id)`)}
  when 'participations' then (select name from visits where id = (a.new_values ->> 'column_id')::uuid)
  when 'group_members' then (select g.name from group_members m join study_groups g on g.id = m.group_id where m.id = a.record_id) end`;
