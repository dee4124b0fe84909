import { sql as raw, type RawBuilder } from 'kysely';
import { allows, type Rule } from '#domain/access/permissions.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { MAY_SEE_CONDUCT, MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { daysOutside, windowStatusOf } from '#domain/visits/windows.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { HAS_MEETING } from '../meetings/has-meeting.ts';
import { isLocked } from '../participants/restriction.ts';
import { userName } from '../submissions/assignments.ts';

/** True of a row with `study_id` and `site_id` (under `alias`) where the member's role meets the rule. */
export function isWhereAllowed({ grants }: Member, rule: Rule, alias: string): RawBuilder<boolean> {
  const places = grants.studySites.filter((place) => allows(grants, rule, place));
  return raw<boolean>`(${raw.ref(`${alias}.study_id`)}, ${raw.ref(`${alias}.site_id`)}) in (
    select * from unnest(${places.map(({ studyId }) => studyId)}::uuid[], ${places.map(({ siteId }) => siteId)}::uuid[]))`;
}

export interface EncounterRow extends Encounter {
  updatedBy: string | null;
  endedOn: string | null;
}

export const onSiteClocks = (column: string): RawBuilder<string> =>
  raw`to_char(${raw.ref(column)} at time zone site.time_zone, 'YYYY-MM-DD"T"HH24:MI')`;

/**
 * At the sites where the member may see visits. The caller audits whom it shows.
 * `condition` and `ending` may use `encounters n`, `visits v`, `enrolments e`, `participants p` and `sites site`.
 */
export async function findEncounters(
  { sql, member }: Scope,
  condition: RawBuilder<unknown>,
  ending: RawBuilder<unknown> = raw`order by v.position, n.due_date, n.starts_at, n.id`,
): Promise<EncounterRow[]> {
  const { rows } = await raw<EncounterRow>`
    select n.id as encounter_id, n.version, n.card_id, n.participant_id, n.study_id, n.site_id, n.visit_id, n.state, upper(n.state) as encounter_status,
      n.target_date, n.earliest_date, n.latest_date, n.booked_date, n.actual_date, n.due_date, n.staff_id, n.contact_method, n.is_stopped,
      ${onSiteClocks('n.starts_at')} as start, ${onSiteClocks('n.ends_at')} as end, site.time_zone, (now() at time zone site.time_zone)::date as today,
      study.trial_name as study_name, study.archived as is_frozen, e.subject_id, v.visit_type, coalesce(v.is_baseline, false) as is_baseline,
      ${userName('n.staff_id')} as staff_name, ${userName('n.updated_by')} as updated_by,
      case when t.state <> 'voided' then t.ended_on end as ended_on,
      case when n.visit_id is null and e.state <> 'enrolled' then e.state = 'notEnrolled' else t.state <> 'onStudy' end as has_left,
      (select count(*) from visit_forms where visit_id = v.id and deleted_at is null) as planned_forms,
      ${HAS_MEETING} and not p.deceased and shown.participant_name is not null as has_meeting,
      p.deceased and shown.participant_name is not null as is_deceased,
      shown.participant_name is null as redacted, shown.participant_name, coalesce(v.name, shown.title) as name, shown.note, shown.deviation_reason
    from encounters n join enrolments e on e.id = n.card_id and not e.is_superseded
    join participants p on p.id = n.participant_id and p.deleted_at is null
    join sites site on site.id = n.site_id join studies study on study.id = n.study_id
    left join visits v on v.id = n.visit_id left join participations t on t.card_id = n.card_id
    left join lateral (
      select p.first_name || ' ' || p.last_name as participant_name, n.title, n.note,
        (select reason from protocol_deviations where encounter_id = n.id and withdrawn_at is null
          and ${isWhereAllowed(member, MAY_SEE_CONDUCT, 'n')}) as deviation_reason
      where not ${isLocked(member)}
    ) shown on true
    where v.deleted_at is null and ${isWhereAllowed(member, MAY_SEE_VISITS, 'n')} and ${condition} ${ending}`.execute(
    sql,
  );
  return rows.map((row) => {
    const date = row.state === 'scheduled' ? row.bookedDate : row.actualDate;
    return {
      ...row,
      windowStatus: row.state === 'scheduled' && !row.isDeceased ? windowStatusOf(row, row.today) : null,
      daysOutsideWindow: date && !row.isBaseline ? daysOutside(row, date) : 0,
    };
  });
}

export async function readEncounter(scope: Scope, encounterId: string): Promise<EncounterRow> {
  return found((await findEncounters(scope, raw`n.id = ${encounterId}`))[0]);
}
