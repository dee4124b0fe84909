import { sql as raw, type RawBuilder } from 'kysely';
import type { OverviewFilters, OverviewPerson } from '#contract/visit-schedule.ts';
import { allows, type StudySite } from '#domain/access/permissions.ts';
import { readSort, type Paging } from '#domain/platform/paging.ts';
import type { Standing } from '#domain/visits/overview.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { CLOSING_DAYS } from '#domain/visits/windows.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { matchesSearch } from '../participants/list.ts';
import { isLocked } from '../participants/restriction.ts';
import { findEncounters } from '../visits/encounter-store.ts';

type Fragment = RawBuilder<unknown>;
export type Selection = StudySite & OverviewFilters;

const SORTS = { subjectId: 'e.screening_number', name: 'p.sort_name collate "C"' };

/** `standingOf` and `windowStatusOf`, in SQL. */
function hasStanding(member: Member, { studyId, siteId, visitId }: Selection, standing: Standing): Fragment {
  const today = raw`(select (now() at time zone time_zone)::date from sites where id = ${siteId})`;
  return raw`t.card_id in (select n.card_id from encounters n join visits v on v.id = n.visit_id and v.deleted_at is null
    where n.study_id = ${studyId} and n.site_id = ${siteId} and ${visitId ? raw`v.id = ${visitId}` : raw`true`}
      and ${standing} = case when n.state <> 'scheduled' then n.state
        when p.deceased and not ${isLocked(member)} then 'notExpected'
        when ${today} > greatest(n.latest_date, n.booked_date) then 'overdue'
        when n.latest_date - ${today} < ${CLOSING_DAYS} then 'closing'
        when ${today} >= coalesce(n.earliest_date, n.booked_date) then 'open' else 'upcoming' end)`;
}

function* conditionsOf(member: Member, selection: Selection): Generator<Fragment> {
  const { studyId, siteId, presence, groupId, standing } = selection;
  const search = selection.search?.trim();
  yield raw`t.study_id = ${studyId} and t.site_id = ${siteId} and t.state <> 'voided'`;
  if (presence) yield raw`(t.state = 'onStudy') = ${presence === 'onStudy'}`;
  if (standing) yield hasStanding(member, selection, standing);
  if (search) yield raw`(strpos(e.subject_id, ${search.toUpperCase()}) > 0 or ${matchesSearch(member, search)})`;
  if (!groupId) return;
  if (!allows(member.grants, MAY_SEE_CONDUCT, selection)) throw new Problem(403, 'GroupsNeedConduct');
  yield raw`t.card_id in (select card_id from group_members where group_id = ${groupId} and deleted_at is null)`;
}

const matching = (member: Member, selection: Selection): Fragment =>
  raw`participations t join enrolments e on e.id = t.card_id and not e.is_superseded
    join participants p on p.id = t.participant_id and p.deleted_at is null
    where ${raw.join([...conditionsOf(member, selection)], raw` and `)}`;

export async function countPeople({ sql, member }: Scope, selection: Selection): Promise<number> {
  const { rows } = await raw<{ total: number }>`select count(*) as total from ${matching(member, selection)}`.execute(
    sql,
  );
  return rows[0]?.total ?? 0;
}

/** The caller audits whom it shows. */
export async function findPeople(
  scope: Scope,
  selection: Selection,
  { page, size }: Paging,
): Promise<OverviewPerson[]> {
  const { sql, member } = scope;
  const { field, direction } = readSort(selection.sort);
  const seesConduct = allows(member.grants, MAY_SEE_CONDUCT, selection);
  const { rows: people } = await raw<Omit<OverviewPerson, 'encounters'>>`
    select t.card_id, t.participant_id, e.subject_id, t.state <> 'onStudy' as has_left, case when ${seesConduct} then t.state end as state,
      case when not ${isLocked(member)} then p.first_name || ' ' || p.last_name end as participant_name,
      array(select g.name from group_members m join study_groups g on g.id = m.group_id
        where ${seesConduct} and m.card_id = t.card_id and m.deleted_at is null order by g.name) as groups
    from ${matching(member, selection)}
    order by ${raw.raw(SORTS[field])} ${raw.raw(direction)}, t.card_id limit ${size} offset ${page * size}`.execute(
    sql,
  );
  const ofVisit = selection.visitId ? raw`= ${selection.visitId}` : raw`is not null`;
  const cardIds = people.map(({ cardId }) => cardId);
  const encounters = await findEncounters(scope, raw`n.card_id = any (${cardIds}::uuid[]) and n.visit_id ${ofVisit}`);
  const byCard = new Map(
    people.map((person): [string, OverviewPerson] => [person.cardId, { ...person, encounters: [] }]),
  );
  for (const encounter of encounters) byCard.get(encounter.cardId)?.encounters.push(encounter);
  return [...byCard.values()];
}
