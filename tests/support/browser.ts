import fs from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { createTenantOn, PASSWORD, type Tenant } from './tenant.ts';
import type { ServerAddress } from './test-server.ts';

export { expect };

export const testServer = (): ServerAddress => JSON.parse(process.env.TEST_SERVER!);

/** For a test that needs to change the organisation's plan, or needs a second organisation. */
export const createTenant = (adjust?: (plan: any) => void) => createTenantOn(testServer(), adjust);

/** `faults` fails any test whose pages threw, broke the content security policy or sent a request to another origin. */
export const test = base.extend<{ tenant: Tenant; faults: string[] }>({
  baseURL: ({}, use) => use(testServer().url),
  tenant: async ({}, use) => use(await createTenant()),
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on('weberror', (thrown) => faults.push(`Uncaught: ${thrown.error().stack}`));
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith('http') && url.origin !== baseURL) faults.push(`Left the origin: ${url}`);
      });
      context.on('console', (message) => {
        if (message.text().startsWith('CSP violation')) faults.push(message.text());
      });
      await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
        console.error('CSP violation:', event.violatedDirective, event.blockedURI, event.sourceFile))`);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function submitSignIn(page: Page, email: string, password = PASSWORD) {
  await page.locator('#email').fill(email);
  await page.locator('#password').fill(password);
  await page.locator('#password').press('Enter');
}

/** Opens `path`, which is under /crm, signs in, and waits for the shell. */
export async function signIn(page: Page, staff: { email: string }, path = '/') {
  await page.goto(`${testServer().url}/crm${path}`);
  await submitSignIn(page, staff.email);
  await page.locator('main#main').waitFor();
  await page.waitForURL((url) => !url.pathname.startsWith('/crm/login'));
}

const besideAxe = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const AXE = fs.readFileSync(besideAxe.resolve('axe-core/axe.min.js'), 'utf8');

/** Left to itself, the builder sends the page all of axe twice for every check. Frames still need it from the builder. */
async function axeFor(page: Page) {
  if (page.frames().length > 1) return new AxeBuilder({ page, axeSource: AXE });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  return new AxeBuilder({ page, axeSource: 'undefined' });
}

/** WCAG 2.2 AA, once nothing is fading in or out. */
export async function expectAccessible(page: Page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== 'running' || one.effect?.getTiming().iterations === Infinity),
  );
  const { violations } = await (
    await axeFor(page)
  )
    // Every frame is of our own origin, so axe needs no second page to gather them in.
    .setLegacyMode()
    // Describing every element that passes takes as long as checking it.
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}
