import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { editStudyPath } from '#domain/studies/addresses.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import {
  addConsentForm,
  addConsentVersion,
  CONSENT_FORM,
  consented,
  consentPath,
  invited,
  registered,
  scheduleReview,
} from '../support/digital.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { enterPortal, fillConsent, PHONE, press, title, typeBirthDate } from '../support/portal.ts';
import { addStudy } from '../support/study.ts';

const FULL = { tag: '@full' };
const tab = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name });

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('the way in and the home page load at most 200 kB of gzipped JavaScript', FULL, async ({ page, tenant }) => {
    const { link } = await consented(tenant);
    const scripts = new Set<string>();
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    const opened = await page.goto(`/p/#${link}`);
    expect(opened!.headers()['content-security-policy']).toContain("default-src 'self'");
    await typeBirthDate(page);
    expect(page.url()).not.toContain(link);
    await expectAccessible(page);
    await press(page, 'Continue');
    await expect(title(page)).toContainText('Hello');
    await page.waitForLoadState('networkidle');
    await expectAccessible(page);
    let bytes = 0;
    for (const url of scripts) bytes += gzipSync(await (await page.request.get(url)).body(), { level: 9 }).length;
    test.info().annotations.push({ type: 'gzipped bytes', description: String(bytes) });
    expect(bytes).toBeGreaterThan(80_000);
    expect(bytes).toBeLessThanOrEqual(200_000);
  });

  test(
    'no link, a guessed link, a date that does not exist and no connection each get a message',
    FULL,
    async ({ page, tenant }) => {
      await page.goto('/p');
      await expect(page.getByText('open the link in your latest message')).toBeVisible();
      await page.goto('/p/#guessed');
      await typeBirthDate(page, '1971-02-30');
      await press(page, 'Continue');
      await expect(page.getByRole('alert')).toContainText('The date must exist');
      await typeBirthDate(page);
      await press(page, 'Continue');
      await expect(page.getByRole('alert')).toContainText('This link does not work');

      await page.goto(`/p/#${(await invited(tenant)).link}`);
      await typeBirthDate(page);
      await page.context().setOffline(true);
      await press(page, 'Continue');
      await expect(page.getByRole('alert')).toContainText('Check your connection');
      await page.context().setOffline(false);
      await press(page, 'Continue');
      await expect(title(page)).toContainText('Hello');

      await page.goto(`/p/#${(await invited(tenant, { firstName: 'Second' })).link}`);
      await expect(title(page)).toHaveText('Welcome');
    },
  );

  test(
    "the consent's answers outlast a reload and a session's end, and a lost answer signs once",
    FULL,
    async ({ page, tenant }) => {
      const { card, link } = await registered(tenant);
      await addConsentForm(tenant);
      await enterPortal(page, `/p/#${link}`);
      await page.getByRole('link', { name: 'Read the consent form' }).click();
      await expect(page.getByText('Taking part is voluntary')).toBeVisible();
      await expect(page.getByLabel('Type your full name')).toBeHidden();

      await succeeded(scheduleReview(tenant, card));
      await page.reload();
      await press(page, 'Sign');
      await expect(page.getByText('Type your full name to sign')).toBeVisible();
      await fillConsent(page);
      await expectAccessible(page);
      await tenant.sql(
        `update participant_sessions set expires_at = now() - interval '1 day' where org_id = $1`,
        tenant.orgId,
      );
      await page.reload();
      await expect(page.getByText('You were signed out')).toBeVisible();
      await typeBirthDate(page);
      await press(page, 'Continue');
      await expect(page.getByRole('radio', { name: 'Yes' })).toBeChecked();

      await fillConsent(page);
      await page.route('**/api/p/consent', (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await press(page, 'Sign');
      const saving = page.waitForEvent('download');
      await press(page, 'Save a copy (PDF)');
      expect(fs.readFileSync(await (await saving).path(), 'latin1')).toMatch(/^%PDF/);
      expect(await tenant.sql('select answers from consents where card_id = $1', card.cardId)).toEqual([
        { answers: { understood: true } },
      ]);
    },
  );

  test('a representative signs a consent of two pages, on its last', FULL, async ({ page, tenant }) => {
    const { card, link } = await registered(tenant);
    const [about, understood] = CONSENT_FORM.pages[0]!.elements;
    const json = {
      pages: [
        { name: 'first', elements: [about] },
        { name: 'last', elements: [understood] },
      ],
    };
    const { formId } = await addApprovedForm(tenant, { name: 'Long consent', formType: 'CONSENT', json });
    await addConsentVersion(tenant, { formId });
    await succeeded(scheduleReview(tenant, card));
    await enterPortal(page, `/p/consent#${link}`);
    await expect(page.getByText('Taking part is voluntary')).toBeVisible();
    await expect(page.getByLabel('Type your full name')).toBeHidden();
    await press(page, 'Next');
    await fillConsent(page, 'Luc Tremblay');
    await page.getByLabel('I am signing for the participant').check();
    await press(page, 'Sign');
    await expect(page.getByRole('alert')).toContainText('Say how you are related');
    await page.getByLabel('Your relationship').fill('Son');
    await press(page, 'Sign');
    await expect(page.getByText('Your signature is recorded')).toBeVisible();
    expect((await succeeded(tenant.coordinator.get(consentPath(card)))).consents).toMatchObject([
      { representativeName: 'Luc Tremblay', representativeRelationship: 'Son' },
    ]);
  });

  test(
    'a participant reads, finds help, stops messages, changes language and signs out',
    FULL,
    async ({ page, tenant }) => {
      const { link, portal } = await registered(tenant);
      const dct = `~/study/${tenant.studyId}/dct`;
      for (const [name, language] of [
        ['Your <b>visits</b>', 'en'],
        ['Vos visites', 'fr'],
      ])
        await succeeded(
          tenant.admin.post(`${dct}/education`, { title: name, body: 'Bring <i>your</i> pills', language }),
        );
      await succeeded(
        tenant.admin.patch(`${dct}/support`, {
          version: 1,
          contactPhone: '(902) 555-0142 ext. 12',
          hours: 'Mornings',
          hoursFr: 'Le matin',
        }),
      );
      await enterPortal(page, `/p/education#${link}`);
      await page.getByRole('link', { name: 'Your <b>visits</b>' }).waitFor();
      await expect(page.getByText('Vos visites')).toBeHidden();
      await page.getByRole('link', { name: 'Your <b>visits</b>' }).click();
      await expect(page.getByRole('article')).toHaveText('Bring <i>your</i> pills');

      await tab(page, 'Help').click();
      await expect(page.getByRole('link', { name: '555-0142' })).toHaveAttribute('href', 'tel:9025550142');
      await press(page, 'Stop messages');
      await expect(page.getByText('Messages are stopped')).toBeVisible();
      await press(page, 'Français');
      await expect(page.getByText('Le matin')).toBeVisible();
      await expect.poll(() => succeeded(portal.get('/p/me'))).toMatchObject({ language: 'fr', messagesStopped: true });
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.reload();
      await expect(page.getByText('Le matin')).toBeVisible();
      await expectAccessible(page);

      await press(page, 'Fermer la session');
      await expect(title(page)).toHaveText('Votre session est fermée');
      expect(
        await page.evaluate(() =>
          [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => key.includes('portal')),
        ),
      ).toEqual([]);
    },
  );
});

test(
  'an administrator enables a digital trial, sets it up, and sees it in the preview',
  FULL,
  async ({ page, tenant }) => {
    const { studyId } = await addStudy(tenant);
    const section = (name: string) => page.getByRole('tab', { name }).click();
    await signIn(page, tenant.admin, editStudyPath(studyId, 'digital'));
    await press(page, 'Enable digital trial');
    await expect(page.getByRole('dialog')).toContainText('This cannot be undone');
    await press(page, 'Enable');

    await section('Support information');
    await page.getByLabel('Hours, in English').fill('Weekdays, 8 to 4');
    await section('Participant education');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await press(page, 'Save');
    await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
    await expect(page.getByRole('button', { name: 'Cancel', exact: true })).toBeHidden();
    await section('Participant education');
    await press(page, 'Add article');
    await page.getByRole('dialog').getByLabel('Title').fill('Your first visit');
    await page.getByRole('dialog').getByLabel('Text').fill('Bring your medicines.');
    await press(page, 'Save');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);

    const calls: string[] = [];
    page.on('request', (request) => request.url().includes('/api/p/') && calls.push(request.url()));
    await section('Mobile preview');
    const phone = page.frameLocator('iframe[title="Mobile preview"]');
    await expect(phone.getByText('Joining the study')).toBeVisible();
    await page.getByLabel('has consented').check();
    await expect(phone.getByText('Your consent')).toBeVisible();
    for (const link of await phone.getByRole('navigation').getByRole('link').all()) {
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
      await expect(phone.getByLabel('Loading')).toHaveCount(0);
      await expect(phone.getByRole('alert')).toHaveCount(0);
    }
    await expect(phone.getByText('Weekdays, 8 to 4')).toBeVisible();
    await phone.getByRole('button', { name: 'Stop messages' }).click();
    await expect(phone.getByRole('alert')).toContainText('This is a preview');
    await phone.getByRole('link', { name: 'Learn' }).click();
    await expect(phone.getByText('Your first visit')).toBeVisible();
    expect(calls).toEqual([]);
  },
);
