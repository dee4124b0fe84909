// Reads the application's own list of routes, so a new screen is opened without a line being added here.
import fs from 'node:fs';
import { test, expect, type Page, type Request } from '@playwright/test';
import { REPORT_TYPES } from '#domain/reports/report.ts';
import { serve } from '../../scripts/support/cli.ts';
import { headStart } from '../../scripts/support/prepared.ts';
import { areas } from '../../src/app/areas.ts';
import { expectAccessible, submitSignIn } from '../support/browser.ts';
import { scriptClient, temporaryFolder } from '../support/demo-server.ts';
import { succeeded } from '../support/http.ts';

const STUDY_TABS = 'description contact tags media eligibility sites staff boards forms consent visits groups digital';

const wordsOf = (language: string): Map<string, string> => {
  const flatten = (value: any, key: string): [string, string][] =>
    typeof value === 'string'
      ? [[key, value]]
      : Object.entries(value).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
  const files = fs
    .readdirSync(`src/i18n/${language}`, { recursive: true })
    .map(String)
    .filter((file) => file.endsWith('.json'));
  return new Map(
    files.flatMap((file) => flatten(JSON.parse(fs.readFileSync(`src/i18n/${language}/${file}`, 'utf8')), file)),
  );
};
const [english, french] = [wordsOf('en'), wordsOf('fr')];
/** Shorter ones are also the names that the demo gives its roles and forms. */
const ENGLISH_SENTENCES = new Set(
  [...english].filter(([key, text]) => text.split(' ').length > 2 && french.get(key) !== text).map(([, text]) => text),
);
const LOOKS_LIKE_CODE =
  /\{\{|\[object |\bundefined\b|\bNaN\b|^[a-z][\w-]*:[a-z][\w.]+$|^[a-z]\w+(\.[\w-]+)*\.(?!(pdf|csv|png|jpg|mp4|txt|test)$)\w+$|^[a-z]{3,}[A-Z]\w+$|^(?!CLIENT_)[A-Z]+(_[A-Z]+)+$/;
const titleIn = (key: string) => [english.get(key)!, french.get(key)!];
const FAILURES = ['common.json.couldNotLoad', 'shell.json.notFound.title', 'shell.json.unexpectedError'].flatMap(
  titleIn,
);

/** A value for each parameter, from the demo's digital study at Halifax. */
async function sampleValues(url: string, dataDir: string, email: string) {
  const viewer = await scriptClient(url, dataDir, email);
  const admin = await scriptClient(url, dataDir);
  const read = (path: string) => succeeded(admin.get(path));
  const study = (await read('~/studies')).content.find(({ trialName }: any) => trialName === 'STEADY');
  const { studyId } = study;
  const siteId = study.siteDetailsList.find(({ siteName }: any) => siteName === 'Halifax').siteUuid;
  const { columns } = await read(`~/study/${studyId}/study-site/${siteId}/recruitment`);
  const [one, other] = columns
    .find(({ state }: any) => state === 'enrolled')
    .content.filter(({ redacted }: any) => !redacted);
  const first = async (path: string) => {
    const list = await read(path);
    return (list.content ?? list).find(({ redacted }: any) => !redacted);
  };
  const { userId } = await read('/me');
  return {
    personId: userId,
    roleId: (await first('~/admin/roles')).roleId,
    formId: (await first('~/forms')).formId,
    'formId of study': (await first(`~/forms?studyId=${studyId}`)).formId,
    submissionId: (await first(`~/study/${studyId}/submissions`)).submissionId,
    announcementId: (await first('~/dashboard/announcements')).id,
    'announcementId of study': (await first(`~/study/${studyId}/dashboard/announcements`)).id,
    customUrl: (await read('~')).customUrl,
    reportTypeId: 'enrolment',
    tab: 'forms',
    courseAssignmentId: (await succeeded(viewer.get('~/learning/courses'))).content[0].courseAssignmentId,
    studyId,
    siteId,
    participantId: one.participantId,
    participantMainId: one.participantId,
    oneId: one.participantId,
    otherId: other.participantId,
  } as Record<string, string>;
}

function addressesOf(path: string, values: Record<string, string>): string[] {
  if (path === '/report/:reportTypeId') return REPORT_TYPES.map((report) => `/report/${report}`);
  if (path === '/form/preview') return [path, `${path}?formId=${values.formId}`];
  const address = path.replace(/\/:(\w+)(\?)?/g, (_, name: string, isOptional?: string) => {
    const value = values[`${name} ${path.includes(':studyId') ? 'of study' : ''}`] ?? values[name];
    if (!value && !isOptional) throw new Error(`The samples need a value for :${name}, in ${path}`);
    return value ? `/${value}` : '';
  });
  const hasTabs = path === '/admin/studies/edit/:studyId/:selectedTab?';
  return [address, ...(hasTabs ? STUDY_TABS.split(' ').map((tab) => `${address}/${tab}`) : [])];
}

/** What a person reads or hears, but for code that is shown as code. */
const textsOn = (page: Page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('[aria-label], [placeholder]')].map(
      (one) => one.getAttribute('aria-label') ?? one.getAttribute('placeholder'),
    );
    for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode();)
      if (!walker.currentNode.parentElement?.closest('code, pre, style, script, textarea'))
        texts.push(walker.currentNode.textContent);
    return [...new Set(texts.map((text) => text?.trim() ?? ''))];
  });

for (const [role, locale] of [
  ['admin', 'fr-CA'],
  ['monitor', 'en-CA'],
] as const)
  test(`every route opens for the demo's ${role}, in ${locale}, with no error, code or axe finding @full`, async ({
    browser,
  }) => {
    test.setTimeout(480_000);
    const dataDir = headStart(temporaryFolder(), 'demo');
    const server = await serve(['--demo', '--data-dir', dataDir], {
      REQUESTS_PER_MINUTE: '100000',
      ANONYMOUS_REQUESTS_PER_MINUTE: '100000',
    });
    try {
      const values = await sampleValues(server.url, dataDir, `${role}@demo.test`);
      const page = await (
        await browser.newContext({ locale, viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' })
      ).newPage();
      const faults: string[] = [];
      const pending = new Set<Request>();
      let here = '';
      const note = (fault: string) => faults.push(`${here}: ${fault}`);
      page.on('pageerror', (error) => note(error.message));
      page.on('request', (request) => request.resourceType() !== 'media' && pending.add(request));
      for (const end of ['requestfinished', 'requestfailed'] as const)
        page.on(end as 'requestfinished', (request) => pending.delete(request));
      page.on('response', (response) => {
        const { pathname } = new URL(response.url());
        // The pages that a mailed link opens are opened without one, and say so.
        if (response.status() >= 400 && !pathname.endsWith('/link')) note(`${response.status()} from ${pathname}`);
      });
      page.on('domcontentloaded', () => pending.clear());
      const checked = new Set<string>();

      const inspect = async () => {
        const isSettled = async () =>
          pending.size === 0 &&
          (await page.evaluate(
            () =>
              document.querySelector('h1') !== null &&
              ![...document.querySelectorAll('.mantine-Skeleton-root')].some((one) => one.checkVisibility()),
          ));
        let calm = 0;
        for (const deadline = Date.now() + 30_000; calm < 3 && Date.now() < deadline; await page.waitForTimeout(50))
          calm = (await isSettled()) ? calm + 1 : 0;
        if (calm < 3)
          note(`it has no title, or still waits for [${[...pending].map((request) => request.url()).join(', ')}]`);
        const texts = await textsOn(page);
        // Several addresses show one screen.
        if (checked.has(texts.join())) return;
        checked.add(texts.join());
        for (const text of texts)
          if (
            LOOKS_LIKE_CODE.test(text) ||
            FAILURES.includes(text) ||
            (locale === 'fr-CA' && ENGLISH_SENTENCES.has(text))
          )
            note(`it says “${text}”`);
        await expectAccessible(page).catch((error: Error) => note(error.message.slice(0, 900)));
      };
      await page.goto(`${server.url}/crm/version?language=${locale.slice(0, 2)}`);
      await submitSignIn(page, `${role}@demo.test`, 'Demo-pass1!');
      await page.locator('main#main').waitFor();
      const paths = ['/', '/version', '/admin', ...areas.flatMap(({ routes }) => routes.map(({ path }) => path))];
      for (here of paths.flatMap((path) => addressesOf(path, values))) {
        await page.evaluate((address) => history.pushState(null, '', address), `/crm${here}`);
        await inspect();
      }
      for (here of areas.flatMap(({ publicRoutes = [] }) =>
        publicRoutes.flatMap(({ path }) => addressesOf(path, values)),
      )) {
        await page.goto(`${server.url}/crm${here}`);
        await inspect();
      }
      expect(faults).toEqual([]);
    } finally {
      await server.stop();
      fs.rmSync(dataDir, { recursive: true });
    }
  });
