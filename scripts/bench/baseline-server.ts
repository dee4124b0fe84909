// The floor for each call: no token check, no permission, no validation, no row-level security, and one prepared
// statement wherever one can give the answer. Its inserts are audited by the table's trigger.
import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { parse } from 'csv-parse/sync';
import Fastify from 'fastify';
import { sql as raw } from 'kysely';
import pg from 'pg';
import { matchKeysOf, type MatchKeys } from '#domain/participants/match-keys.ts';
import type { Likeness } from '#domain/matching/likeness.ts';
import { lookupsFor, matchAll } from '#domain/matching/match-index.ts';
import { Population } from '#domain/matching/population.ts';
import { BLANK_FIELDS, FIELD_NAMES, type ParticipantFields } from '#domain/participants/participant.ts';
import { searchWords } from '#domain/participants/search.ts';
import { ANY_STUDY, CONDITION_AREA_ONLY } from '#domain/agreements/contact-state.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { birthDatesFor, codesOf, judge, type Requirements } from '#domain/suggestions/criteria.ts';
import { EVENT_LEADING_TO, ENROLMENT_STATES } from '#domain/boards/enrolment.ts';
import { CARD_COLUMNS, cardJoins } from '#server/features/boards/cards.ts';
import type { Member } from '#server/platform/access/member.ts';
import { bindSql } from '#server/platform/database/connection.ts';
import { EmbeddedEngine } from '#server/platform/database/embedded-engine.ts';
import { EmbeddedSocket } from '#server/platform/database/embedded-socket.ts';
import { toRow } from '#server/features/participants/rows.ts';
import { PAGE_SIZE } from './calls.ts';
import { REPORT_BASELINES } from './report-baselines.ts';

const [location = '', orgId, userId] = process.argv.slice(2);
pg.types.setTypeParser(pg.types.builtins.DATE, (text) => text);
const engine = location.startsWith('postgres://') ? undefined : new EmbeddedEngine(location);
const client = new pg.Client(
  engine ? { user: 'postgres', ssl: false, stream: () => new EmbeddedSocket(engine) } : location,
);
await client.connect();
await client.query(`set trialhead.org = '${orgId}'; set trialhead.actor = '${userId}'; set jit = off`);
const query = async <Row extends object>(name: string, text: string, ...values: unknown[]): Promise<Row[]> =>
  (await client.query<Row>({ name, text, values: [orgId, ...values] })).rows;

const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const WRITTEN = Object.keys(toRow(BLANK_FIELDS)).join(', ');
const ANSWER = `p.id as "participantId", p.version, p.created_at::text as "dateAdded", p.home_site_id as "homeSiteId",
  ${FIELD_NAMES.map((name) => `p.${snake(name)} as "${name}"`).join(', ')},
  extract(year from age(p.dob))::int as age, not p.is_complete as incomplete,
  (select name from sites where id = p.home_site_id) as "homeSiteName",
  (select json_agg(json_build_object('cardId', e.id, 'studyId', e.study_id, 'siteId', e.site_id, 'state', e.state,
    'subjectId', e.subject_id, 'studyName', (select trial_name from studies where id = e.study_id),
    'siteName', (select name from sites where id = e.site_id))) from enrolments e where e.participant_id = p.id) as trials`;
const LIVE = 'org_id = $1 and deleted_at is null';

const listing = (found: string): string => `
  with found as (${found}),
  audited as (insert into audit_events (org_id, action, seen_participant_ids) select $1, 'list', array_agg(id) from found)
  select ${ANSWER}, found.total::int from found join participants p using (id) order by p.sort_name, p.id`;

const page = (rows: { total: number }[]): object => ({ data: { content: rows, totalElements: rows[0]?.total ?? 0 } });

const NAMES = 'first_name as "firstName", last_name as "lastName", postal_code as "postalCode"';
const sample = await query<MatchKeys & { total: number }>(
  'population',
  `select ${NAMES}, (select count(*)::int from participants where ${LIVE}) as total from participants where ${LIVE} order by id limit 10000`,
);
const population = new Population(sample, sample[0]?.total);

async function findMatches(probes: MatchKeys[]): Promise<(Likeness & { person: string })[][]> {
  const { rows } = await client.query<{ id: string } & MatchKeys>({
    name: 'candidates',
    text: `select id, ${NAMES}, email, primary_mobile as "primaryMobile", dob, health_card_number as "healthCardNumber"
      from match_candidates($1, $2, $3, $4, $5, $6, $7, $8)`,
    values: lookupsFor(probes, population),
  });
  const candidates = rows.map((row) => ({ person: row.id, keys: matchKeysOf(row) }));
  return matchAll(probes, candidates, population);
}

const insertion = `insert into participants as p (org_id, id, ${WRITTEN})
  select $1, id, ${WRITTEN} from json_populate_recordset(null::participants, $2)`;
const rowsOf = (people: ParticipantFields[]): string =>
  JSON.stringify(people.map((person) => ({ ...toRow(person), id: randomUUID() })));

const app = Fastify();
app.addContentTypeParser('text/csv', { parseAs: 'string' }, (_, body, done) => done(null, body));

app.get<{ Params: { id: string } }>('/read/:id', async ({ params }) => {
  const text = `with audited as (insert into audit_events (org_id, action, participant_id) values ($1, 'view', $2))
    select ${ANSWER} from participants p where id = $2 and ${LIVE}`;
  return { data: (await query('read', text, params.id))[0] };
});

app.post<{ Body: { page: number; size: number } }>('/list', async ({ body }) => {
  const found = `select id, (select sum(people) from participant_counts where org_id = $1) as total
    from participants where ${LIVE} order by sort_name, id limit ${PAGE_SIZE} offset $2`;
  return page(await query('list', listing(found), body.page * PAGE_SIZE));
});

// Written for someone who works at their home site alone.
app.post<{ Body: { page: number }; Params: { userId: string } }>('/list/:userId', async ({ body, params }) => {
  const home = '(select home_site_id from users where id = $3)';
  const visitors = `array(select distinct e.participant_id from away_cards a join enrolments e on e.id = a.card_id
    join study_site_staff s on (s.user_id, s.study_id, s.site_id) = ($3, e.study_id, e.site_id) where a.org_id = $1 and a.site_id = ${home})`;
  const found = `select id, (select sum(people) from participant_counts where org_id = $1 and holder_id = ${home}) + cardinality(${visitors}) as total
    from participants where ${LIVE} and (home_site_id = ${home} or id = any (${visitors})) is true
    order by sort_name, id limit ${PAGE_SIZE} offset $2`;
  return page(await query('site-list', listing(found), body.page * PAGE_SIZE, params.userId));
});

app.post<{ Body: { search: string; size: number } }>('/search', async ({ body }) => {
  const patterns = searchWords(body.search).map((word) => `%${word}%`);
  const found = `with matching as materialized (select id, sort_name from participants
      where (org_id = $1) is true and deleted_at is null and not restricted_profile and ${patterns.map((_, index) => `search_text like $${index + 3}`).join(' and ')})
    select id, count(*) over () as total from matching order by sort_name, id limit $2`;
  return page(await query(`search-${patterns.length}`, listing(found), body.size, ...patterns));
});

app.post<{ Body: ParticipantFields }>('/match', async ({ body }) => {
  const [likenesses = []] = await findMatches([matchKeysOf(body)]);
  const ids = likenesses.slice(0, 10).map(({ person }) => person);
  const rows =
    ids.length > 0 ? await query('matched', listing('select unnest($2::uuid[]) as id, 0 as total'), ids) : [];
  return { data: { matches: rows.map((participant, index) => ({ participant, ...likenesses[index] })) } };
});

// Written for the demo's studies, which take one ICD-10 category and patients of either sex.
app.get<{ Params: { studyId: string; size: string } }>('/suggest/:studyId/:size', async ({ params }) => {
  const [study] = (await query<Requirements & { timeZone: string }>(
    'study',
    `select medical_condition as "medicalCondition", eligible_gender as "eligibleGender", is_healthy_volunteer as "isHealthyVolunteer",
       minimum_age as "minimumAge", maximum_age as "maximumAge", maximum_ecog_score as "maximumEcogScore",
       (select time_zone from sites join users on home_site_id = sites.id where users.id = $3) as "timeZone"
     from studies where org_id = $1 and id = $2`,
    params.studyId,
    userId,
  )) as [Requirements & { timeZone: string }];
  const today = dateIn(study.timeZone, new Date());
  const { onOrBefore, after } = birthDatesFor(study, today);
  const text = `
    with found as (
      select id, sort_name, conditions = '[]' as is_unconfirmed, dob is null as lacks_age, count(*) over () as total from participants
      where ${LIVE} and not deceased and not do_not_contact and not restricted_profile
        and (dob <= $3 and dob > $4) is not false and (ecog_score <= $5) is not false
        and (conditions = '[]' or conditions @? $6::jsonpath or conditions @> '[{"codeSystem": "userDefined"}]')
        and id not in (select participant_id from enrolments where study_id = $2)
        and (contact_agreement = '${ANY_STUDY}' or (contact_agreement = '${CONDITION_AREA_ONLY}' and conditions <> '[]')
          or id in (select participant_id from enrolments join study_site_staff using (study_id, site_id) where user_id = $7))
      order by 3, 4, sort_name, id limit $8
    ), audited as (insert into audit_events (org_id, action, seen_participant_ids) select $1, 'list', array_agg(id) from found)
    select ${ANSWER}, found.total::int,
      exists (select from enrolments where participant_id = p.id and state = 'enrolled') as "enrolledElsewhere"
    from found join participants p using (id) order by is_unconfirmed, lacks_age, p.sort_name, p.id`;
  const path = `$[*].code ? (@ starts with "${codesOf(study.medicalCondition).join('')}")`;
  const values = [
    params.studyId,
    onOrBefore ?? 'infinity',
    after ?? '-infinity',
    study.maximumEcogScore,
    path,
    userId,
    params.size,
  ];
  const rows = await query<ParticipantFields & { total: number }>('suggest', text, ...values);
  return page(
    rows.map((participant) => ({ participant, criteria: judge(participant, study, today), total: participant.total })),
  );
});

app.post<{ Body: ParticipantFields }>('/create', async ({ body }) => ({
  data: (await query('create', `${insertion} returning ${ANSWER}`, rowsOf([body])))[0],
}));

const MOVE = raw`
  with e as (
    update enrolments set state = $4, previous_state = state, stage_entered_at = clock_timestamp(), version = version + 1
    where org_id = $1 and id = $2 and version = $3 returning *),
  step as (
    insert into lifecycle_transitions (machine, record_id, study_id, site_id, from_state, to_state, event)
    select 'enrolment', id, study_id, site_id, previous_state, state, $5 from e)
  select ${CARD_COLUMNS},
    (select to_json(o) from board_options o where study_id = e.study_id and list = 'column' and kind = e.state) as stage,
    (select to_json(o) from board_options o where id = e.status_id) as status,
    (select to_json(o) from board_options o where id = e.source_id) as source
  from e ${cardJoins({} as Member)}`.compile(bindSql(client as unknown as pg.PoolClient, () => false)).sql;

app.post<{ Body: { cardId: string; version: number; event: string } }>('/move', async ({ body }) => {
  const state = ENROLMENT_STATES.find((one) => EVENT_LEADING_TO[one] === body.event);
  const [card] = await query('move', MOVE, body.cardId, body.version, state, body.event);
  if (!card) throw new Error('The card did not move.');
  return { data: card };
});

app.post<{ Body: string }>('/import', async ({ body }) => {
  const people = parse<Partial<ParticipantFields>>(body, { columns: true, bom: true }).map((cells) => ({
    ...BLANK_FIELDS,
    ...Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell)),
  }));
  const matches = await findMatches(people.map(matchKeysOf));
  const added = people.filter((_, index) => matches[index]?.length === 0);
  await query('import', insertion, rowsOf(added));
  const rows = people.map((participant, line) => ({
    line,
    status: matches[line]?.length ? 'duplicate' : 'new',
    participant,
  }));
  return { data: { imported: added.length, rows } };
});

app.get<{ Params: { report: string }; Querystring: { studyId?: string } }>(
  '/report/:report',
  async ({ params: { report }, query: { studyId } }) => {
    const rows = await query<{ n: string }>(
      `report-${report}`,
      REPORT_BASELINES[report] ?? '',
      ...(studyId ? [studyId] : []),
    );
    return { data: { rows, total: rows.reduce((sum, { n }) => sum + Number(n), 0) } };
  },
);

await app.listen({ host: '127.0.0.1', port: 0 });
process.on('disconnect', () => process.exit());
process.send?.((app.server.address() as AddressInfo).port);
