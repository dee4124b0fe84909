import { sql as raw, type RawBuilder } from 'kysely';
import type { DailyActivities } from '#contract/daily-activities.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import type { Card } from '#domain/boards/card.ts';
import { MAX_LISTED } from '#domain/daily-activities/lists.ts';
import type { Page } from '#domain/platform/paging.ts';
import type { Assignment } from '#domain/submissions/submission.ts';
import type { Encounter } from '#domain/visits/encounter.ts';
import { CLOSING_DAYS } from '#domain/visits/windows.ts';
import type { Member, Scope } from '#server/platform/access/member.ts';
import { CALL_BACK_ON, CARD_COLUMNS, cardJoins, toCard, type CardRow } from '../boards/cards.ts';
import { readBoardSetup, type BoardSetup } from '../boards/options.ts';
import { isLocked } from '../participants/restriction.ts';
import { countAssignments, findAssignments, VIEWS } from '../submissions/assignments.ts';
import { findEncounters } from '../visits/encounter-store.ts';

type Fragment = RawBuilder<unknown>;
type Lists<Name extends keyof DailyActivities> = Promise<Pick<DailyActivities, Name>>;

const TODAY = raw`(now() at time zone site.time_zone)::date`;
const WITH_PERSON = raw`join participants p on p.id = e.participant_id and p.deleted_at is null and not e.is_superseded
  join sites site on site.id = e.site_id left join participations t on t.card_id = e.id`;

/** Lets the search start from the few call-backs, and not from every card. */
const EVER_ASKED_FOR_CALL = raw`e.id in (select card_id from contact_attempts where call_back_on is not null)`;

const isAt = (places: readonly StudySite[], alias: string): Fragment =>
  raw`(${raw.ref(`${alias}.study_id`)}, ${raw.ref(`${alias}.site_id`)}) in (
    select * from unnest(${places.map(({ studyId }) => studyId)}::uuid[], ${places.map(({ siteId }) => siteId)}::uuid[]))`;

/** A locked profile stays listed, as on the board: its absence would tell of a death. Nobody can call it until it is unlocked. */
const isStillWithUs = (member: Member): Fragment => raw`e.state <> 'notEnrolled'
  and coalesce(t.state, 'onStudy') in ('onStudy', 'voided') and (not p.deceased or ${isLocked(member)})`;

/** The first ids of a list in order, and its whole length. */
async function firstOf({ sql }: Scope, id: string, from: Fragment): Promise<{ ids: string[]; totalElements: number }> {
  const { rows } = await raw<{ id: string; total: number }>`
    select ${raw.ref(id)}, count(*) over () as total from ${from}, ${raw.ref(id)} limit ${MAX_LISTED}`.execute(sql);
  return { ids: rows.map((row) => row.id), totalElements: rows[0]?.total ?? 0 };
}

/** No visit is in two of the lists. */
export async function readVisits(
  scope: Scope,
  places: readonly StudySite[],
): Lists<'todaysVisits' | 'overdueVisits' | 'closingWindows'> {
  async function list(condition: Fragment, order: Fragment): Promise<Page<Encounter>> {
    const { ids, totalElements } = await firstOf(
      scope,
      'n.id',
      raw`encounters n join enrolments e on e.id = n.card_id ${WITH_PERSON} left join visits v on v.id = n.visit_id
        where ${isAt(places, 'n')} and v.deleted_at is null and (n.visit_id is null or t.state = 'onStudy')
          and ${isStillWithUs(scope.member)} and ${condition} order by ${order}`,
    );
    const inOrder = raw`order by array_position(${ids}::uuid[], n.id)`;
    const content = ids.length > 0 ? await findEncounters(scope, raw`n.id = any (${ids}::uuid[])`, inOrder) : [];
    return { content, totalElements, size: MAX_LISTED };
  }
  return {
    // Someone who has an appointment is expected, even if they are not to be contacted.
    todaysVisits: await list(
      raw`n.state = 'scheduled' and n.due_date = ${TODAY} and (n.booked_date is not null or not p.do_not_contact)`,
      raw`n.starts_at, n.latest_date`,
    ),
    overdueVisits: await list(
      raw`n.state = 'scheduled' and coalesce(n.booked_date, n.latest_date) < ${TODAY} and not p.do_not_contact`,
      raw`coalesce(n.booked_date, n.latest_date) desc`,
    ),
    closingWindows: await list(
      raw`n.latest_date - ${TODAY} between 0 and ${CLOSING_DAYS - 1} and not p.do_not_contact and (n.state = 'missed'
        or n.state = 'scheduled' and coalesce(n.booked_date > ${TODAY}, n.target_date <> ${TODAY}))`,
      raw`n.state = 'scheduled' and n.booked_date is not null, n.latest_date`,
    ),
  };
}

export async function readForms(scope: Scope, places: readonly StudySite[]): Lists<'overdueForms' | 'openQueries'> {
  async function list(view: Fragment, order: Fragment): Promise<Page<Assignment>> {
    const condition = raw`${isAt(places, 's')} and ${view}`;
    const counts = [...(await countAssignments(scope, condition)).values()];
    const first = raw`order by ${order}, s.id limit ${MAX_LISTED}`;
    return {
      content: counts.length > 0 ? await findAssignments(scope, condition, first) : [],
      totalElements: counts.reduce((sum, count) => sum + count, 0),
      size: MAX_LISTED,
    };
  }
  return {
    overdueForms: await list(VIEWS.overdue, raw`s.due_on`),
    openQueries: await list(VIEWS.issue, raw`s.submitted_at`),
  };
}

export async function readCalls(scope: Scope, places: readonly StudySite[]): Lists<'callBacks' | 'newReferrals'> {
  const { sql, member } = scope;
  const setups = new Map<string, BoardSetup>();
  async function list(condition: Fragment, order: Fragment): Promise<Page<Card>> {
    const { ids, totalElements } = await firstOf(
      scope,
      'e.id',
      raw`enrolments e ${WITH_PERSON} where ${isAt(places, 'e')} and ${isStillWithUs(member)} and not p.do_not_contact
        and ${condition} order by ${order}`,
    );
    const { rows } = await raw<CardRow & StudySite>`
      select ${CARD_COLUMNS} from enrolments e ${cardJoins(member)}
      where e.id = any (${ids}::uuid[]) order by array_position(${ids}::uuid[], e.id)`.execute(sql);
    const content: Card[] = [];
    for (const row of rows) {
      const setup = setups.get(row.studyId) ?? (await readBoardSetup(sql, row.studyId));
      setups.set(row.studyId, setup);
      content.push(toCard(row, setup));
    }
    return { content, totalElements, size: MAX_LISTED };
  }
  return {
    callBacks: await list(raw`${EVER_ASKED_FOR_CALL} and ${CALL_BACK_ON} <= ${TODAY}`, CALL_BACK_ON),
    newReferrals: await list(
      raw`e.state = 'lead' and not exists (select from contact_attempts a where a.card_id = e.id and a.withdrawn_at is null)`,
      raw`e.created_at desc`,
    ),
  };
}
