import { chromium, type Page } from '@playwright/test';
import pg from 'pg';
import { DEMO_PASSWORD } from '#server/demo/organisations.ts';
import { findOrInstallBrowser } from '../support/find-browser.ts';
import { startDeployment, type Deployment } from './deployment.ts';
import { insertApprovedForm } from './forms.ts';
import { send } from './measure.ts';

export const TYPING = 'Typing';
const TARGET_RATIO = 2;
const SIZES = [50, 500];
const PEOPLE = 200;
const ROUNDS = 5;
const FIELDS_PER_ROUND = 4;
const ANSWER = 'no complaints';
const KEY_GAP_MS = 120;

/** All on one page. Every fifth question is required once the one before it is answered, so typing sets rules off. */
const questionsOf = (count: number): object[] =>
  Array.from({ length: count }, (_, index) => ({
    type: 'text',
    name: `q${index}`,
    title: `Question ${index}`,
    ...(index % 5 === 4 && { requiredIf: `{q${index - 1}} notempty` }),
  }));

async function assignNewForm({ api, token, databaseUrl, orgId, studyId }: Deployment, size: number): Promise<string> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query("select set_config('trialhead.org', $1, false)", [orgId]);
  const { formId } = await insertApprovedForm(client, studyId, questionsOf(size));
  const { rows } = await client.query<{ id: string }>(
    'select p.id from enrolments e join participants p on p.id = participant_id where study_id = $1 and not restricted_profile limit 1',
    [studyId],
  );
  await client.end();
  const reply = await send({
    url: `${api}/study/${studyId}/participant/${rows[0]?.id}/form-assignments`,
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ formId }),
  });
  return (JSON.parse(reply) as { data: { submissionId: string } }).data.submissionId;
}

/** The processor time of the page's main thread, from the first key until the answers are saved, for each key. */
async function millisecondsPerKey(page: Page, round: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  await page.locator(`[data-name="q${round * FIELDS_PER_ROUND}"] input`).focus();
  const before = await busySeconds();
  for (let field = 0; field < FIELDS_PER_ROUND; field += 1) {
    await page.keyboard.type(ANSWER, { delay: KEY_GAP_MS });
    await page.locator(`[data-name="q${round * FIELDS_PER_ROUND + field + 1}"] input`).focus();
  }
  await page.locator('output, [role=status]').getByText('All answers saved').waitFor();
  const busy = (await busySeconds()) - before;
  await session.detach();
  return (busy * 1000) / (FIELDS_PER_ROUND * ANSWER.length);
}

/** Prints what a keystroke costs in a long form and in a short one. They take turns, after one uncounted round. */
export async function typing(undo: (() => unknown)[]): Promise<void> {
  const deployment = await startDeployment(PEOPLE, undo);
  const browser = await chromium.launch({ executablePath: findOrInstallBrowser() });
  undo.push(() => browser.close());
  const origin = new URL(deployment.api).origin.replace('127.0.0.1', 'localhost');
  const forms: { page: Page; times: number[] }[] = [];
  for (const size of SIZES) {
    const page = await browser.newPage();
    await page.goto(`${origin}/crm/data-entry/${await assignNewForm(deployment, size)}`);
    await page.locator('#email').fill('admin@demo.test');
    await page.locator('#password').fill(DEMO_PASSWORD);
    await page.locator('#password').press('Enter');
    forms.push({ page, times: [] });
  }
  for (let round = 0; round <= ROUNDS; round += 1)
    for (const { page, times } of forms) times.push(await millisecondsPerKey(page, round));
  const [short = NaN, long = NaN] = forms.map(
    ({ times }) => times.slice(1).toSorted((one, other) => one - other)[Math.floor(ROUNDS / 2)],
  );
  const figures = [short, long, long / short].map((figure) => figure.toFixed(2));
  console.log(
    `| Typing | ${SIZES.map((size) => `${size} questions, ms`).join(' | ')} | Ratio | Target |\n| --- | --: | --: | --: | --- |`,
  );
  console.log(`| One key | ${figures.join(' | ')} | ${long / short <= TARGET_RATIO ? 'met' : 'missed'} |`);
}
