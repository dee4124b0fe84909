import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { serve, trialhead } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { sampleMemory } from './sample-memory.ts';

export const AUDIT_EXPORT = 'Audit export';
const RECORDS = 1_000_000;
const TARGET_MEGABYTES = 150;
const READS = 5;

/** Edits of the demo's cards. They come with made-up seals, since sealing a million would take longer than the measure. */
const ADD_RECORDS = `
  with cards as (select row_number() over () - 1 as place, * from enrolments where org_id = $1),
    staff as (select array_agg(id) as ids from users where org_id = $1)
  insert into audit_events (org_id, at, actor_id, action, record_type, record_id, participant_id, study_id, site_id,
    old_values, new_values, reason, seal_position, seal)
  select $1, now() - (${RECORDS} - number) * interval '30 seconds', ids[1 + number % cardinality(ids)], 'update', 'enrolments', c.id,
    participant_id, study_id, site_id, jsonb_build_object('not_enrolled_note', md5(number::text)),
    jsonb_build_object('not_enrolled_note', md5((number + 1)::text)), 'Error in Entry', -number, sha256(number::text::bytea)
  from staff, generate_series(1, ${RECORDS}) number join cards c on c.place = number % (select count(*) from cards) order by number`;

/** Prints what an export of a million audit records adds to the server's memory, and how long pages of them take. */
export async function auditExport(undo: (() => unknown)[]): Promise<void> {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  undo.push(() => fs.rmSync(dataDir, { recursive: true }));
  const start = (): ReturnType<typeof serve> =>
    serve(['--demo', '--data-dir', dataDir], { DATABASE_URL: postgres.url });
  await (await start()).stop();

  const client = new pg.Client(postgres.url);
  await client.connect();
  undo.push(() => client.end());
  const { rows } = await client.query<Record<string, string>>(`
    select u.org_id as "orgId", u.id as "userId", study_id as "studyId", site_id as "siteId"
    from study_site_staff s join users u on u.id = s.user_id where u.email = 'admin@demo.test' limit 1`);
  const { orgId, userId, studyId, siteId } = rows[0] ?? {};
  await client.query(ADD_RECORDS, [orgId]);
  await client.query('vacuum analyze');

  const server = await start();
  undo.push(server.stop);
  const token = (await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir])).stdout.trim();
  const get = async (route: string): Promise<Response> => {
    const reply = await fetch(`${server.url}/api/org/${orgId}/activity/history${route}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if (!reply.ok) throw new Error(`${route} answered ${reply.status}: ${await reply.text()}`);
    return reply;
  };

  let lines = 0;
  const { idle, peak, seconds } = await sampleMemory(server.pid, async () => {
    for await (const chunk of ((await get('/export/csv')).body ?? []) as AsyncIterable<Uint8Array>)
      lines += Buffer.from(chunk).toString('latin1').split('\n').length - 1;
  });
  console.log(
    '| Audit records | Idle MB | Peak MB | Added MB | Seconds | Target |\n| --: | --: | --: | --: | --: | --- |',
  );
  const figures = [lines - 1, idle, peak, peak - idle, seconds].map((figure) => figure.toFixed(0));
  console.log(`| ${figures.join(' | ')} | ${peak - idle < TARGET_MEGABYTES ? 'met' : 'missed'} |\n`);

  const day = new Date(Date.now() - 200 * 86_400_000).toISOString().slice(0, 10);
  const pages = {
    First: '',
    Middle: `page=${Math.floor(RECORDS / 30)}`,
    'One person': `userId=${userId}`,
    'One study site': `studyId=${studyId}&siteId=${siteId}`,
    'One type': 'recordType=participants',
    'One day': `startTime=${day}&endTime=${day}`,
    'Sorted by person': 'sort=displayName',
  };
  console.log('| Page of 15 | Median ms |\n| --- | --: |');
  for (const [name, query] of Object.entries(pages)) {
    const times: number[] = [];
    while (times.length < READS) {
      const began = performance.now();
      await (await get(`?size=15&${query}`)).text();
      times.push(performance.now() - began);
    }
    console.log(`| ${name} | ${times.toSorted((one, other) => one - other)[Math.floor(READS / 2)]?.toFixed(0)} |`);
  }
}
