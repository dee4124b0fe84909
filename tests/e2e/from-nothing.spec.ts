import fs from 'node:fs';
import { serve } from '../../scripts/support/cli.ts';
import { freePort } from '../../scripts/support/free-port.ts';
import { expect, submitSignIn, test as base } from '../support/browser.ts';
import { temporaryFolder } from '../support/demo-server.ts';
import { NCT, startOutsideServices } from '../support/outside-services.ts';
import { button, fillForm } from '../support/participant-form.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { PASSWORD } from '../support/tenant.ts';

const test = base.extend({ baseURL: async ({}, use) => use(`http://localhost:${await freePort()}`) });

const RECRUITER = 'remy@harbour.test';

test('from an empty database to an invited recruiter adding a participant to a published study @full', async ({
  page,
  baseURL,
}) => {
  test.slow();
  const field = (name: string) => page.getByRole('textbox', { name: new RegExp(`^${name}`) });
  const link = (name: string | RegExp) => page.getByRole('link', { name });
  const choosePassword = async () => {
    for (const label of [/^New password/, /^Confirm password/]) await page.getByLabel(label).fill(PASSWORD);
  };
  const dataDir = temporaryFolder();
  const [smtp, outside] = await Promise.all([startSmtpServer(), startOutsideServices()]);
  const server = await serve(['--port', new URL(baseURL!).port, '--data-dir', dataDir], {
    SMTP_URL: smtp.url,
    REGISTRY_URL: `${outside.url}/registry`,
    DRUG_LOOKUP_URL: `${outside.url}/drugs`,
  });
  try {
    await test.step('the first administrator follows the printed link', async () => {
      await expect.poll(server.output).toContain('first-run#');
      await page.goto(/\S+first-run#\S+/.exec(server.output())![0]);
      const founding = {
        'Organization name': 'Harbour Research',
        'First site': 'Halifax',
        'First name': 'Ada',
        'Last name': 'Roy',
        Email: 'ada@harbour.test',
      };
      for (const [name, value] of Object.entries(founding)) await field(name).fill(value);
      await choosePassword();
      await button(page, 'Create organization').click();
      await link('Sign in').click();
      await submitSignIn(page, 'ada@harbour.test');
    });

    await test.step('the checklist leads to a study, filled in from the registry and published', async () => {
      await page.getByRole('main').getByRole('link', { name: /study/i }).first().click();
      await field('NCT id to look up').fill(NCT.known);
      await button(page, 'Look up').click();
      await expect(field('Lead sponsor')).toHaveValue('Harbour Research');
      await button(page, 'Save as draft').click();
      await button(page, 'Number of visits').click();
      await field('Number of visits').fill('3');
      await field('Schedule of assessments').fill('Monthly.');
      await button(page, 'Save').click();
      await button(page, 'A site').click();
      await page.getByRole('combobox', { name: 'Sites to add' }).click();
      await page.getByRole('option', { name: 'Halifax' }).click();
      await button(page, 'Add to the study').click();
      await button(page, 'Publish').click();
      await button(page.getByRole('dialog'), 'Publish').click();
      await expect(link('Open the board')).toBeVisible();
    });

    await test.step('a recruiter is invited to it', async () => {
      await link('Back to PRM').click();
      await link(/invite/i).click();
      for (const [name, value] of Object.entries({ 'First name': 'Rémy', 'Last name': 'Côté', Email: RECRUITER }))
        await field(name).fill(value);
      await page.getByRole('checkbox', { name: 'PUFF, Halifax' }).check();
      await button(page, 'Send invitation').click();
      await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/Invite/);
      await page.goto('/crm/logout');
      await expect(page.getByText('You have been logged out')).toBeVisible();
    });

    await test.step('they accept by mail, and add the first participant', async () => {
      let mail: ReturnType<typeof smtp.take>;
      await expect.poll(() => (mail = smtp.take(RECRUITER))).toBeTruthy();
      await page.goto(/http\S+/.exec(mail!.text!)![0]);
      await choosePassword();
      await button(page, 'Create account').click();
      await link('Sign in').click();
      await submitSignIn(page, RECRUITER);
      await link('PUFF').click();
      await button(page, 'Add participant').click();
      await fillForm(page.getByRole('dialog'), {
        'Referral source': 'Physician referral',
        'First name': 'Odalys',
        'Last name': 'Quennell',
        'Date of birth': '2020-02-03',
      });
      await button(page, 'Save as lead').click();
      await expect(
        page.getByRole('region', { name: 'Lead', exact: true }).getByRole('article', { name: 'Odalys Quennell' }),
      ).toBeVisible();
    });
  } finally {
    await server.stop();
    smtp.stop();
    outside.stop();
    fs.rmSync(dataDir, { recursive: true });
  }
});
