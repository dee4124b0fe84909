import { sql as raw } from 'kysely';
import { ENROLMENT_STATES } from '#domain/boards/enrolment.ts';
import { STATUS_OF } from '#domain/studies/status.ts';
import { MAY_SEE_VISITS } from '#domain/visits/rights.ts';
import { todayFor } from '../participants/store.ts';
import { isWhereAllowed } from '../visits/encounter-store.ts';
import { fixedRows, periodRows, shareOf } from './rows.ts';
import { ADDED_ON, cards, inPeriod, inPlaces, IS, type View } from './subjects.ts';
import type { Fragment, Tally } from './tally.ts';

const EVERY = raw`true`;
const { candidates, screened, enrolled } = IS;
const studyIdsOf = ({ places }: View): Fragment => raw`${places.map(({ studyId }) => studyId)}::uuid[]`;

export const portfolio = (view: View): Tally[] => [
  {
    subjects: cards(view),
    measures: { candidates, screened, enrolled, randomised: IS.randomised, completed: IS.completed },
    tables: {
      studies: {
        key: [raw`e.study_id`],
        rows: raw`select id::text as key, trial_name as label, lower(trial_name) as position, trial_id as "trialId", no_of_participants as goal,
            case when archived then 'archived' else named.key end as "studyState"
          from studies join json_each_text(${JSON.stringify(STATUS_OF)}) named on named.value = status
          where id = any (${studyIdsOf(view)}) and deleted_at is null`,
      },
    },
  },
];

export const siteStatus = (view: View): Tally[] => [
  {
    subjects: cards(view),
    measures: {
      candidates,
      inScreening: IS.inScreening,
      screenFailures: IS.screenFailures,
      enrolled,
      onStudy: IS.onStudy,
      left: IS.left,
    },
    tables: {
      sites: {
        key: [raw`e.study_id`, raw`e.site_id`],
        rows: raw`select ss.study_id || ' ' || ss.site_id as key, s.name as label, array[lower(trial_name), lower(s.name)] as position,
            trial_name as study, case when ss.state = 'closed' or (status = 'RECRUITING' and is_active and not archived) then ss.state
              else 'notRecruiting' end as "siteState"
          from study_sites ss join sites s on s.id = ss.site_id join studies on studies.id = ss.study_id and studies.deleted_at is null
          where ${inPlaces(view, 'ss')}`,
      },
    },
  },
];

/** Sources are each study's own. Those of one name are one row. */
export const sources = (view: View): Tally[] => [
  {
    subjects: cards(view),
    measures: { candidates, screened, enrolled },
    tables: {
      sources: {
        key: [raw`e.source_id`],
        lookUp: (sourceId) => raw`(select title from board_options where id = ${sourceId})`,
        rows: raw`select key, nullif(key, '') as label, -candidates as position, ${shareOf('enrolled', raw`candidates`)} as "enrolledShare",
            case when key = '' then 'none' else (select min(kind) from board_options where list = 'source' and title = key) end as kind
          from totals`,
      },
    },
  },
];

export function study(view: View): Tally[] {
  const visits = cards(view, {
    joins: raw`join encounters n on n.card_id = e.id and n.visit_id is not null and ${enrolled}`,
  });
  const inState = (state: string): Fragment => raw`n.state = ${state}`;
  return [
    {
      subjects: cards(view),
      measures: { people: EVERY },
      tables: { stages: { key: [raw`e.state`], rows: fixedRows(ENROLMENT_STATES) } },
    },
    {
      subjects: cards(view, { where: raw`e.state = 'notEnrolled' and ${inPeriod(view, ADDED_ON)}` }),
      measures: { people: EVERY },
      tables: {
        reasons: {
          key: [raw`e.not_enrolled_reason_id`],
          rows: raw`select key, o.title as label, case when key = '' then 'none' else o.kind end as kind, -people as position,
              ${shareOf('people', raw`sum(people) over ()`)} as share
            from totals left join board_options o on o.id = nullif(key, '')::uuid`,
        },
      },
    },
    {
      subjects: cards(view, { where: raw`${enrolled} and ${inPeriod(view, ADDED_ON)}` }),
      measures: { people: EVERY },
      tables: {
        standing: { key: [raw`t.state`], rows: fixedRows(['onStudy', 'completed', 'withdrawn', 'lostToFollowUp']) },
      },
    },
    {
      subjects: {
        ...visits,
        list: {
          ...visits.list,
          where: raw`${visits.list.where} and ${isWhereAllowed(view.member, MAY_SEE_VISITS, 'e')}`,
        },
      },
      measures: {
        completed: inState('completed'),
        scheduled: inState('scheduled'),
        missed: inState('missed'),
        cancelled: inState('cancelled'),
      },
      tables: {
        visits: {
          key: [raw`n.visit_id`],
          rows: raw`select id::text as key, name as label, position from visits where study_id = ${view.studyId} and deleted_at is null`,
        },
      },
    },
  ];
}

/** Each event counts in the month in which it happened, on the site's calendar. */
export function enrolment(view: View): Tally[] {
  const today = todayFor(view.member);
  const days = { added: ADDED_ON, enrolled: raw`t.enrolled_on`, left: raw`case when ${IS.left} then t.ended_on end` };
  const happened = (day: Fragment): Fragment => raw`${day} is not null and ${inPeriod(view, day)}`;
  return [
    {
      subjects: cards(view, { where: EVERY }),
      measures: { added: inPeriod(view, ADDED_ON), enrolled: happened(days.enrolled), left: happened(days.left) },
      tables: {
        months: {
          key: Object.values(days).map((day) => raw`date_trunc('month', (${day})::timestamp)::date`),
          shape: 'perMeasure',
          rows: periodRows('month', raw`least(${view.to ?? today}::date, ${today}::date)`),
        },
      },
    },
  ];
}

const FUNNEL = ['candidates', 'contacted', 'screened', 'enrolled', 'completed'];
/** How many steps of the funnel a card has taken. Someone who was screened out still got that far. */
const FURTHEST = raw`case when ${IS.completed} then 5 when ${enrolled} then 4 when ${screened} then 3
  when (case when e.state = 'notEnrolled' then e.previous_state else e.state end) <> 'lead' then 2 else 1 end`;

export const recruitment = (view: View): Tally[] => [
  {
    subjects: cards(view),
    measures: { people: EVERY, enrolled },
    tables: {
      funnel: {
        key: [FURTHEST],
        shape: 'funnel',
        shows: ['people'],
        rows: raw`select position::text as key, kind, position, ${shareOf('people', raw`max(people) over ()`)} as share
          from unnest(${FUNNEL}::text[]) with ordinality step (kind, position) left join totals on totals.key = position::text`,
      },
      weeks: {
        key: [raw`date_trunc('week', t.enrolled_on::timestamp)::date`],
        shows: ['enrolled'],
        rows: periodRows('week', raw`${todayFor(view.member)}`),
      },
    },
  },
];
