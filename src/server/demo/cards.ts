import { randomUUID } from 'node:crypto';
import { sql as raw } from 'kysely';
import type { StudySite } from '#domain/access/permissions.ts';
import { ENROLMENT_STATES, EVENT_LEADING_TO, subjectIdOf, type EnrolmentState } from '#domain/boards/enrolment.ts';
import { findOption } from '#domain/boards/options.ts';
import { enrolmentLifecycle } from '#machines/lifecycles/enrolment.ts';
import { readBoardSetup, type BoardSetup } from '../features/boards/options.ts';
import type { Sql } from '../platform/database/tables.ts';
import { CREATION, recordTransitions } from '../platform/lifecycle.ts';
import type { Random } from './random.ts';

const MAX_CARDS_PER_BOARD = 300;
const DAY_MS = 24 * 3_600_000;

/** The ICD-10-CM code that each study recruits for first. */
const CONDITIONS: Record<string, string> = {
  'DEMO-001': 'E11',
  'DEMO-002': 'J45',
  'DEMO-003': 'I10',
  'DEMO-101': 'G43',
};
/** Dealt in turn, so that even a small board has every stage. */
const DESTINATIONS: EnrolmentState[] = [
  ...ENROLMENT_STATES,
  'lead',
  'contacted',
  'enrolled',
  'lead',
  'prescreening',
  'enrolled',
  'lead',
  'enrolled',
];
const STATUSES = [
  'potentiallyEligible',
  'potentiallyEligible',
  'approachable',
  'approachable',
  'potentiallyIneligible',
];
const SOURCES = [
  'physician',
  'physician',
  'database',
  'database',
  'website',
  'socialMedia',
  'advertisement',
  'wordOfMouth',
];
const FAILURES = ['Kidney function below the limit', 'Takes an excluded medication', 'Abnormal ECG at screening'];
const EARLY_REASONS = ['declined', 'declined', 'unreachable', 'otherStudy'];

interface Person {
  id: string;
  createdAt: string;
  isComplete: boolean;
}

interface Journey {
  cardId: string;
  person: Person;
  steps: { state: EnrolmentState; at: Date }[];
}

function inventJourney(random: Random, person: Person, destination: EnrolmentState): Journey {
  const passed = destination === 'notEnrolled' ? random.between(2, 4) : ENROLMENT_STATES.indexOf(destination);
  const states = [...ENROLMENT_STATES.slice(0, passed), destination];
  const earliest = Math.max(Date.parse(person.createdAt), Date.now() - states.length * 14 * DAY_MS);
  const times = states.map(() => earliest + random.next() * (Date.now() - earliest)).sort((one, other) => one - other);
  return {
    cardId: randomUUID(),
    person,
    steps: states.map((state, index) => ({ state, at: new Date(times[index] ?? 0) })),
  };
}

const screenedAt = ({ steps }: Journey): number => steps.find(({ state }) => state === 'screening')?.at.getTime() ?? 0;

function toRow(random: Random, setup: BoardSetup, journey: Journey, number: number, siteCode: string): object {
  const { steps } = journey;
  const state = steps.at(-1)?.state;
  const hasFailed = number > 0 && state !== 'enrolled' && random.chance(state === 'notEnrolled' ? 0.8 : 0.2);
  const reason = hasFailed ? 'ineligible' : random.pick(EARLY_REASONS);
  return {
    id: journey.cardId,
    participant_id: journey.person.id,
    state,
    previous_state: steps.at(-2)?.state,
    created_at: steps[0]?.at,
    stage_entered_at: steps.at(-1)?.at,
    ...(number > 0 && { screening_number: number, subject_id: subjectIdOf(siteCode, number) }),
    status_id: findOption(setup.status, random.pick(STATUSES))?.id,
    source_id: findOption(setup.source, random.pick(SOURCES))?.id,
    screening_failure: hasFailed,
    screening_failure_reason: hasFailed ? random.pick(FAILURES) : null,
    not_enrolled_reason_id: state === 'notEnrolled' ? findOption(setup.reason, reason)?.id : null,
  };
}

interface DemoBoard extends StudySite {
  trialId: string;
  siteCode: string;
  cards: number;
}

/** Fills one board with people of its site who are in no study yet. */
export async function seedBoard(sql: Sql, random: Random, board: DemoBoard): Promise<void> {
  const { studyId, siteId } = board;
  const { rows: people } = await raw<Person>`
    select id, created_at, is_complete from participants p
    where org_id = current_org() and home_site_id = ${siteId} and id not in (select participant_id from enrolments)
    order by conditions @> ${JSON.stringify([{ code: CONDITIONS[board.trialId] }])}::jsonb or (not is_complete and primary_mobile ~ '[0-2]$') desc,
      primary_mobile, sort_name
    limit ${Math.min(board.cards, MAX_CARDS_PER_BOARD)}`.execute(sql);
  let dealt = 0;
  const journeys = people.map((person) => {
    const destination = person.isComplete ? DESTINATIONS[dealt++ % DESTINATIONS.length] : undefined;
    return inventJourney(random, person, destination ?? random.pick(['lead', 'contacted'] as const));
  });
  const screened = journeys.filter(screenedAt).sort((one, other) => screenedAt(one) - screenedAt(other));
  const setup = await readBoardSetup(sql, studyId);
  const rows = journeys.map((journey) => toRow(random, setup, journey, screened.indexOf(journey) + 1, board.siteCode));
  const columns = raw`id, participant_id, state, previous_state, created_at, stage_entered_at, screening_number, subject_id,
    status_id, source_id, screening_failure, screening_failure_reason, not_enrolled_reason_id`;
  await raw`insert into enrolments (study_id, site_id, ${columns})
    select ${studyId}, ${siteId}, ${columns} from json_populate_recordset(null::enrolments, ${JSON.stringify(rows)})`.execute(
    sql,
  );
  const transitions = journeys.flatMap(({ cardId, steps }) =>
    steps.map(({ state, at }, index) => {
      const from = steps[index - 1]?.state;
      return {
        ...(from ? { from, event: EVENT_LEADING_TO[state] } : CREATION),
        recordId: cardId,
        studyId,
        siteId,
        to: state,
        at,
      };
    }),
  );
  await recordTransitions(sql, enrolmentLifecycle, transitions);
}
