// Grows a demo into a large network. Rows pass the product's own derivations, constraints and audit triggers; only the
// building of indexes and the sealing of the trail are done in bulk.
import fs from 'node:fs';
import path from 'node:path';
import { sql as raw } from 'kysely';
import { Random } from '#server/demo/random.ts';
import { toRow, WRITTEN_COLUMNS } from '#server/features/participants/rows.ts';
import { AUDIT_KEY, extendChain, sealedContent, type Head } from '#server/platform/audit/chain.ts';
import type { Database } from '#server/platform/database/database.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { inventResident } from './people.ts';

export const STAFF = 200;
const BATCH_SIZE = 5000;
const HISTORY_MS = 3 * 365 * 24 * 3_600_000;
/** Dealt in turn. Only the first two see every participant. */
const ROLES = `{Administrator,Participant Owner,Principal Investigator,Monitor,Coordinator,Coordinator,Coordinator,Recruiter,Recruiter,Recruiter}`;

/** Triggers write to the temporary table, which hides the real one until the transaction ends. */
const OPENING = `
  set local synchronous_commit = off; set local jit = off;
  create temporary table audit_events (like public.audit_events including defaults) on commit drop;
  alter table pg_temp.audit_events alter id set default nextval('public.audit_events_id_seq');
  select set_config('trialhead.org', org_id::text, true), set_config('trialhead.actor', id::text, true)
  from users where email = 'admin@demo.test'`;

const ADD_STAFF = raw`
  with made as (insert into accounts (email) select 'staff' || n || '@bench.test' from generate_series(1, ${STAFF}::int) n returning id, email),
  staff as (
    insert into users (account_id, email, first_name, last_name, role_id, home_site_id)
    select id, email, 'Staff', email,
      (select id from roles where org_id = current_org() and name = (${ROLES}::text[])[1 + n % 10]),
      (select id from sites where org_id = current_org() and id in (select site_id from study_sites) order by code offset n % 3 limit 1)
    from (select *, row_number() over () as n from made) numbered returning id, home_site_id),
  placed as (
    insert into study_site_staff (user_id, study_id, site_id)
    select staff.id, study_id, site_id from staff join study_sites on site_id = home_site_id),
  added as (insert into courses (title, minutes) select 'Course ' || n, 30 from generate_series(1, 12) n returning id)
  insert into course_assignments (course_id, user_id, state, due_on)
  select added.id, staff.id, ('{ready,inProgress,finished}'::text[])[1 + row_number() over () % 3], current_date from added, staff`;

/** A tenth of them get a card, and a sixth of the cards are enrolled. */
async function addPeople(sql: Sql, rows: string, before: number): Promise<void> {
  await raw`
    with added as (
      insert into participants (home_site_id, created_at, ${WRITTEN_COLUMNS})
      select home_site_id, created_at, ${WRITTEN_COLUMNS} from json_populate_recordset(null::participants, ${rows})
      returning id, created_at, home_site_id, is_complete),
    places as (
      select site_id, code, array_agg(study_id order by study_id) as studies from study_sites join sites on sites.id = site_id
      where study_id in (select id from studies where org_id = current_org() and status = 'RECRUITING') group by 1, 2),
    people as (
      select p.id, p.created_at, site_id, code, ${before}::int + 1000 + row_number() over () as n,
        studies[1 + abs(hashtext(p.id::text)) % cardinality(studies)] as study_id
      from added p join places on site_id = p.home_site_id where is_complete limit (select count(*) / 10 from added)),
    cards as (
      insert into enrolments (participant_id, study_id, site_id, created_at, stage_entered_at, state, screening_number, subject_id, source_id, owner_id)
      select id, study_id, site_id, created_at, created_at, ('{lead,contacted,prescreening,notEnrolled,screening,enrolled}'::text[])[1 + n % 6],
        case when n % 6 > 3 then n end, case when n % 6 > 3 then code || '-' || n end,
        (select id from board_options o where o.study_id = people.study_id and list = 'source' order by position offset n % 7 limit 1),
        case when n % 5 > 1 then current_actor() end
      from people returning *),
    steps as (
      insert into lifecycle_transitions (machine, record_id, study_id, site_id, to_state, event, at)
      select 'enrolment', id, study_id, site_id, state, 'create', created_at from cards)
    insert into participations (card_id, participant_id, study_id, site_id, state, enrolled_on)
    select id, participant_id, study_id, site_id, 'onStudy', created_at::date from cards where state = 'enrolled'`.execute(
    sql,
  );
}

/** Moves the temporary trail into the real one, sealed. */
async function seal(sql: Sql, key: string): Promise<void> {
  const { rows: heads } = await raw<Head>`
    select seal_position as position, encode(seal, 'hex') as seal from public.audit_events
    where org_id = current_org() and seal is not null order by seal_position desc limit 1`.execute(sql);
  const [last] = heads as [Head];
  const { rows } = await raw<{ content: string }>`
    select ${sealedContent} as content from pg_temp.audit_events order by id`.execute(sql);
  let head = last;
  const seals = rows.map(({ content }) => (head = extendChain(key, head, content)).seal);
  await raw`
    insert into public.audit_events overriding system value
    select id, org_id, at, actor_id, correlation_id, operation, reason, action, record_type, record_id, participant_id, study_id,
      site_id, old_values, new_values, seen_participant_ids, details, ${last.position}::bigint + n, decode(link.seal, 'hex')
    from (select *, row_number() over (order by id) as n from pg_temp.audit_events) e
    join unnest(${seals}::text[]) with ordinality link (seal, n) using (n) order by n`.execute(sql);
}

/** Takes a sealed demo that no server has open. */
export async function fill(database: Database, dataDir: string, participants: number): Promise<void> {
  const key = fs.readFileSync(path.join(dataDir, 'keys', AUDIT_KEY), 'utf8');
  const write = (work: (sql: Sql) => Promise<unknown>): Promise<void> =>
    database.transaction(({ sql }) => work(sql).then(() => seal(sql, key)), OPENING);
  const read = async <Row>(statement: string): Promise<Row[]> => (await database.execute(statement)).rows as Row[];

  const sites = await read<{ id: string; code: string; people: number }>(`
    select id, code, (select count(*) from participants where org_id = s.org_id) as people
    from sites s where org_id = (select org_id from users where email = 'admin@demo.test') and id in (select site_id from study_sites) order by code`);
  const indexes = await read<{ name: string; definition: string }>(`
    select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition from pg_index
    where indrelid in ('participants'::regclass, 'audit_events'::regclass) and not indisunique`);
  await write((sql) => ADD_STAFF.execute(sql));
  await database.execute(`drop index ${indexes.map(({ name }) => name).join(', ')};
    alter table participants disable trigger inherit_objection`);

  const random = new Random(participants);
  const invent = (): object => {
    const { id, code } = random.pick(sites);
    const added = new Date(Date.now() - random.next() * HISTORY_MS);
    return Object.assign(toRow(inventResident(random, code)), { home_site_id: id, created_at: added });
  };
  for (let done = sites[0]?.people ?? 0; done < participants; done += BATCH_SIZE) {
    const rows = JSON.stringify(Array.from({ length: Math.min(BATCH_SIZE, participants - done) }, invent));
    await write((sql) => addPeople(sql, rows, done));
    if (database.isEmbedded) await database.execute('checkpoint');
  }

  await database.execute('alter table participants enable trigger inherit_objection');
  const memory = database.isEmbedded ? '64MB' : '512MB';
  for (const { definition } of indexes)
    await database.execute(`set local maintenance_work_mem = '${memory}'; ${definition}`);
  await database.execute('vacuum (freeze, analyze)');
  if (database.isEmbedded) await database.execute('checkpoint');
}
