import pg from 'pg';
import { needsStudy, REPORT_TYPES } from '#domain/reports/report.ts';
import type { Deployment } from './deployment.ts';
import type { Answer, Scenario } from './measure.ts';

const ROUNDS = 20;

/** The demo's boards stop at 300 cards. This puts everyone else on one, and enrols a sixth of them. */
const GIVE_EVERYONE_A_CARD = `
  with places as (
    select site_id, array_agg(study_id order by study_id) as studies from study_sites
    where study_id in (select id from studies where org_id = current_org() and status = 'RECRUITING') group by 1),
  people as (
    select p.id, p.created_at, site_id, row_number() over () as n, studies[1 + abs(hashtext(p.id::text)) % cardinality(studies)] as study_id
    from participants p join places on site_id = p.home_site_id where not exists (select from enrolments where participant_id = p.id)),
  cards as (
    insert into enrolments (participant_id, study_id, site_id, created_at, state, screening_number, source_id, owner_id)
    select id, study_id, site_id, created_at, ('{lead,contacted,prescreening,notEnrolled,screening,enrolled}'::text[])[1 + n % 6],
      case when n % 6 > 3 then 1000 + n end,
      (select id from board_options o where o.study_id = people.study_id and list = 'source' order by position offset n % 7 limit 1),
      case when n % 5 > 1 then $1::uuid end
    from people returning *)
  insert into participations (card_id, participant_id, study_id, site_id, state, enrolled_on)
  select id, participant_id, study_id, site_id, 'onStudy', created_at::date from cards where state = 'enrolled'`;

/** A network of that size has more staff than the demo's seven. */
const ADD_STAFF_AND_COURSES = `
  with made as (insert into accounts (email) select 'staff' || n || '@bench.test' from generate_series(1, 200) n returning id, email),
  staff as (
    insert into users (account_id, email, first_name, last_name, role_id)
    select id, email, 'Staff', email, (select role_id from users where id = $1) from made returning id),
  added as (insert into courses (title, minutes) select 'Course ' || n, 30 from generate_series(1, 12) n returning id)
  insert into course_assignments (course_id, user_id, state, due_on)
  select added.id, staff.id, ('{ready,inProgress,finished}'::text[])[1 + row_number() over () % 3], current_date from added, staff`;

async function fillBoards({ databaseUrl, orgId, userId }: Deployment): Promise<void> {
  const client = new pg.Client({ connectionString: databaseUrl, options: `-c trialhead.org=${orgId}` });
  await client.connect();
  await client.query(GIVE_EVERYONE_A_CARD, [userId]);
  await client.query(ADD_STAFF_AND_COURSES, [userId]);
  await client.query('vacuum analyze');
  await client.end();
}

function firstCount({ tables, total }: Answer): number | undefined {
  const counts = tables?.[0]?.rows.map((row) => row.counts[0] ?? 0);
  if (!counts) return total;
  return tables?.[0]?.name === 'funnel' ? counts[0] : counts.reduce((sum, count) => sum + count, 0);
}

/** They change the data, so they come last. */
export function reportScenarios(deployment: Deployment, baseline: string): Scenario[] {
  const { api, token, studyId } = deployment;
  let filling: Promise<void> | undefined;
  return REPORT_TYPES.map((report) => {
    const query = needsStudy(report) ? `?studyId=${studyId}` : '';
    return {
      name: `Report: ${report}`,
      rounds: ROUNDS,
      prepare: () => (filling ??= fillBoards(deployment)),
      requests: () => [
        { url: `${api}/report/${report}${query}`, headers: { authorization: `Bearer ${token}` } },
        { url: `${baseline}/report/${report}${query}` },
      ],
      agreeOn: firstCount,
    };
  });
}
