import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { serve, trialhead } from '../support/cli.ts';
import { startPostgres } from '../support/postgres.ts';
import { insertApprovedForm } from './forms.ts';
import { sampleMemory, type Measured } from './sample-memory.ts';

export const EXPORT_MEMORY = 'Export memory';
const TARGET_RATIO = 1.5;
const QUESTIONS = 100;
const PEOPLE = [400, 4000];
const FORMATS = ['csv', 'odm'];

const ADD_PEOPLE = `
  with cards as (
    insert into enrolments (participant_id, study_id, site_id, state)
    select id, $1, $2, 'lead' from participants p
    where org_id = current_org() and not exists (select from enrolments where participant_id = p.id and study_id = $1) limit $5 returning *),
  filled as (
    insert into submissions (card_id, participant_id, study_id, site_id, form_id, form_version_id, purpose, state)
    select id, participant_id, $1, $2, $3, $4, 'conduct', 'draft' from cards returning *)
  insert into form_answers (submission_id, participant_id, study_id, site_id, name, value)
  select id, participant_id, $1, $2, 'q' || number, to_jsonb(md5(id::text || number))
  from filled, generate_series(1, ${QUESTIONS}) number`;

/** On a server of its own, so that no earlier export has grown the heap. */
async function measureExport(dataDir: string, settings: Record<string, string>, route: string): Promise<Measured> {
  const server = await serve(['--demo', '--data-dir', dataDir], settings);
  try {
    const token = (await trialhead(['token', 'admin@demo.test', '--data-dir', dataDir])).stdout.trim();
    return await sampleMemory(server.pid, async () => {
      const reply = await fetch(server.url + route, { headers: { authorization: `Bearer ${token}` } });
      if (!reply.ok) throw new Error(`The export answered ${reply.status}: ${await reply.text()}`);
      await reply.body?.pipeTo(new WritableStream());
    });
  } finally {
    await server.stop();
  }
}

/** Prints the server's peak memory while it exports a study, and again with ten times the answers. */
export async function exportMemory(undo: (() => unknown)[]): Promise<void> {
  const postgres = await startPostgres();
  undo.push(postgres.stop);
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'trialhead-bench-'));
  undo.push(() => fs.rmSync(dataDir, { recursive: true }));
  const settings = { DATABASE_URL: postgres.url };
  await (
    await serve(['--demo', '--participants', String(Math.max(...PEOPLE) + 1000), '--data-dir', dataDir], settings)
  ).stop();

  const client = new pg.Client(postgres.url);
  await client.connect();
  undo.push(() => client.end());
  const first = async (text: string, values?: unknown[]): Promise<Record<string, string>> =>
    (await client.query<Record<string, string>>(text, values)).rows[0] ?? {};
  const { orgId, studyId, siteId } = await first(`
    select u.org_id as "orgId", study_id as "studyId", site_id as "siteId", set_config('trialhead.org', u.org_id::text, false)
    from study_site_staff s join users u on u.id = s.user_id where u.email = 'admin@demo.test' limit 1`);
  const elements = Array.from({ length: QUESTIONS }, (_, index) => ({ type: 'text', name: `q${index + 1}` }));
  const { formId, versionId } = await insertApprovedForm(client, studyId, elements);

  console.log(
    '| Export | Answers | Idle MB | Peak MB | Seconds | Ratio of peaks | Target |\n| --- | --: | --: | --: | --: | --: | --- |',
  );
  const smaller = new Map<string, number>();
  for (const [index, people] of PEOPLE.entries()) {
    await client.query(ADD_PEOPLE, [studyId, siteId, formId, versionId, people - (PEOPLE[index - 1] ?? 0)]);
    // A starting server seals the new audit records, which would leave the next measure a larger heap.
    await (await serve(['--demo', '--data-dir', dataDir], settings)).stop();
    await client.query('vacuum analyze');
    const { answers } = await first('select count(*) as answers from form_answers where study_id = $1', [studyId]);
    for (const format of FORMATS) {
      const { idle, peak, seconds } = await measureExport(
        dataDir,
        settings,
        `/api/org/${orgId}/study/${studyId}/export?format=${format}`,
      );
      const ratio = peak / (smaller.get(format) ?? peak);
      const verdict = smaller.has(format) ? [ratio.toFixed(2), ratio <= TARGET_RATIO ? 'met' : 'missed'] : ['', ''];
      smaller.set(format, peak);
      console.log(
        `| ${[format.toUpperCase(), answers, idle.toFixed(0), peak.toFixed(0), seconds.toFixed(1), ...verdict].join(' | ')} |`,
      );
    }
  }
}
