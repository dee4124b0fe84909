import os from 'node:os';
import { chromium, type Page } from '@playwright/test';
import pg from 'pg';
import type { Board } from '#domain/boards/card.ts';
import { DEMO_PASSWORD } from '#server/demo/organisations.ts';
import { findOrInstallBrowser } from '../support/find-browser.ts';
import { startDeployment, type Deployment } from './deployment.ts';
import { dataOf, measure, type Request } from './measure.ts';

export const BOARD_SIZE = 'Board size';
const TARGET_RATIO = 1.5;
const SIZES = [5000, 500] as const;
const PEOPLE = 7000;
const ROUNDS = 40;
const BROWSER_ROUNDS = 5;

/** A copy of a study, at one of its sites, without visits or cards. Parameters: the study, and the copy's name. */
const ADD_STUDY = `
  with study as (
    insert into studies (trial_id, trial_name, trial_full_name, status, phase, no_of_participants)
    select $2, $2, $2, status, phase, no_of_participants from studies where id = $1 returning id),
  site as (
    insert into study_sites (study_id, site_id, state) select study.id, site_id, s.state from study, study_sites s
    where s.study_id = $1 order by site_id limit 1 returning study_id, site_id),
  options as (
    insert into board_options (study_id, list, kind, title, text_color, background_color, position)
    select study.id, list, kind, title, text_color, background_color, position from study, board_options where study_id = $1 and kind is not null)
  insert into study_site_staff (study_id, site_id, user_id) select study_id, site_id, $3 from site returning study_id as "studyId", site_id as "siteId"`;

const ENROL = `
  with card as (
    insert into enrolments (participant_id, study_id, site_id, state, stage_entered_at)
    select id, $1, $2, 'enrolled', created_at from participants where org_id = current_org() and not restricted_profile order by id limit $3 returning *)
  insert into participations (card_id, participant_id, study_id, site_id, state, enrolled_on, baseline_date, created_at)
  select id, participant_id, study_id, site_id, 'onStudy', current_date, current_date, stage_entered_at from card`;

const SPREAD = `
  update participations t set column_id = ($2::uuid[])[n % (cardinality($2::uuid[]) + 1)]
  from (select id, row_number() over (order by id) as n from participations where study_id = $1) dealt where dealt.id = t.id`;

const PLAN = [0, 28, 56, 84].map((day) => ({
  name: `Day ${day}`,
  visitType: 'IN_CLINIC',
  dayFrom: day,
  isBaseline: day === 0,
}));

interface FilledBoard {
  /** Of its screen. */
  address: string;
  open: Request;
  /** One card, back and forth. */
  move: (round: number) => Request;
}

/** Everyone has four visits, and the cards are dealt over five columns, so that both sizes draw the same 100. */
async function fillBoard(
  { api, token, databaseUrl, orgId, userId, studyId: model }: Deployment,
  size: number,
): Promise<FilledBoard> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query("select set_config('trialhead.org', $1, false)", [orgId]);
  const [place] = (
    await client.query<{ studyId: string; siteId: string }>(ADD_STUDY, [model, `Board of ${size}`, userId])
  ).rows;
  const { studyId = '', siteId = '' } = place ?? {};
  await client.query(ENROL, [studyId, siteId, size]);
  const headers = { authorization: `Bearer ${token}` };
  const visits = await dataOf<{ visitId: string }[]>({
    url: `${api}/study/${studyId}/visits`,
    headers,
    body: JSON.stringify(PLAN),
  });
  await client.query(SPREAD, [studyId, visits.map(({ visitId }) => visitId)]);
  await client.query('vacuum analyze');
  await client.end();
  const open = { url: `${api}/study/${studyId}/study-site/${siteId}/conduct`, headers };
  const { columns } = await dataOf<Board>(open);
  const total = columns.reduce((sum, { totalElements }) => sum + totalElements, 0);
  if (total !== size) throw new Error(`The board of ${size} has ${total} cards.`);
  const { cardId, version = 0 } = columns[0]?.content[0] ?? {};
  return {
    address: `/crm/study-conduct?studyId=${studyId}&siteId=${siteId}`,
    open,
    move: (round) => ({
      url: `${open.url}/moveCard`,
      headers,
      body: JSON.stringify({ cardId, version: version + round, columnId: columns[(round + 1) % 2]?.id }),
    }),
  };
}

const REPORT_FIRST_CARD = `new MutationObserver((_, observer) => {
  if (!document.querySelector('[data-card]')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => console.log('drawn', performance.now())));
}).observe(document, { childList: true, subtree: true })`;

/** From asking for the page until its cards are drawn. The boards take turns, after one uncounted round. */
async function timeInBrowser(page: Page, origin: string, boards: FilledBoard[]): Promise<number[]> {
  await page.goto(`${origin}/crm/portfolio`);
  await page.locator('#email').fill('admin@demo.test');
  await page.locator('#password').fill(DEMO_PASSWORD);
  await page.locator('#password').press('Enter');
  await page.locator('nav').first().waitFor();
  await page.addInitScript(REPORT_FIRST_CARD);
  const times = boards.map((): number[] => []);
  for (let round = 0; round <= BROWSER_ROUNDS; round += 1) {
    for (const [index, { address }] of boards.entries()) {
      const drawn = page.waitForEvent('console', (message) => message.text().startsWith('drawn '));
      await page.goto(origin + address, { waitUntil: 'commit' });
      const [, milliseconds] = (await drawn).text().split(' ');
      if (round > 0) times[index]?.push(Number(milliseconds));
    }
  }
  return times.map((own) => own.toSorted((one, other) => one - other)[Math.floor(BROWSER_ROUNDS / 2)] ?? NaN);
}

/** Prints what a large conduct board and a small one take to open and to answer a move. */
export async function boardSize(undo: (() => unknown)[]): Promise<void> {
  const deployment = await startDeployment(PEOPLE, undo);
  const [large, small] = [await fillBoard(deployment, SIZES[0]), await fillBoard(deployment, SIZES[1])];
  const report = (name: string, [ofLarge = NaN, ofSmall = NaN]: number[]): void => {
    const figures = [ofSmall, ofLarge, ofLarge / ofSmall].map((figure) => figure.toFixed(2));
    console.log(`| ${name} | ${figures.join(' | ')} | ${ofLarge / ofSmall <= TARGET_RATIO ? 'met' : 'missed'} |`);
  };
  console.log(`Node.js ${process.version}; ${os.availableParallelism()} cores\n`);
  console.log(
    `| Conduct board | ${SIZES[1]} cards, ms | ${SIZES[0]} cards, ms | Ratio | Target |\n| --- | --: | --: | --: | --- |`,
  );
  const calls: Record<string, (round: number) => [Request, Request]> = {
    'Read the board': () => [large.open, small.open],
    'Answer a move': (round) => [large.move(round), small.move(round)],
  };
  for (const [name, requests] of Object.entries(calls))
    report(
      name,
      (await measure({ name, rounds: ROUNDS, requests })).map(({ median }) => median),
    );
  const browser = await chromium.launch({ executablePath: findOrInstallBrowser() });
  undo.push(() => browser.close());
  const origin = new URL(deployment.api).origin.replace('127.0.0.1', 'localhost');
  report('Open it in a browser', await timeInBrowser(await browser.newPage(), origin, [large, small]));
}
