import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { boardOf } from '../support/board.ts';
import { expect, signIn, test } from '../support/browser.ts';
import * as builder from '../support/builder.ts';
import * as entry from '../support/filling-in.ts';
import { button } from '../support/participant-form.ts';
import { signInWindow } from '../support/sign-in-window.ts';
import { TO_ENROLLED } from '../support/submissions.ts';

async function exported(page: Page, format: string) {
  await button(page, 'Export data').click();
  await page.getByRole('radio', { name: format, exact: true }).check();
  const download = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Export').click();
  const bytes = fs.readFileSync(await (await download).path());
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  return bytes;
}

test('a form with chained branching is built, approved, filled in, queried, corrected, signed and exported @full', async ({
  page,
  tenant,
}) => {
  const { studyId, siteId, cardId } = await boardOf(tenant).addCard({}, ...TO_ENROLLED);
  await signIn(page, tenant.admin, `/admin/form/new?studyId=${studyId}`);
  await builder.nameForm(page, 'Smoking');
  await builder.buildSmokingQuestions(page);
  await builder.saveForm(page, 'Save and send for review');
  await button(page, 'Sign QC approval').click();
  await signInWindow(page, page.getByRole('dialog', { name: 'Sign QC approval' }));
  await expect(page.getByText('QC Approved').first()).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveCount(1);

  await page.goto(`/crm/recruitment?${new URLSearchParams({ studyId, siteId, cardId })}`);
  await entry.assign(page, 'Smoking');
  await entry.openForm(page, 'Smoking');
  await expect(entry.question(page, 'Packs a day')).toBeHidden();
  await entry.answer(page, 'Do you smoke?', 'Yes');
  await expect(entry.question(page, 'Advice given')).toBeHidden();
  await entry.answer(page, 'Packs a day', '7');
  await entry.answer(page, 'Advice given', 'Cut down, “soon” & <often>');
  await entry.submit(page);
  await entry.query(page, 'Packs a day', 'The chart says 2.');
  await entry.expectStatus(page, 'Issue');
  await entry.correct(page, 'Packs a day', '2', 'Misread the chart');
  await entry.answerQuery(page, 'Packs a day', 'Corrected.');
  await entry.closeQuery(page, 'Packs a day');
  await entry.sign(page);
  await expect(page.getByRole('main')).toContainText('Test admin');

  await page.getByRole('navigation').getByRole('link', { name: 'Data entry' }).first().click();
  const files = unzipSync(await exported(page, 'CSV'));
  expect(parse(strFromU8(files['smoking.csv']!), { bom: true, columns: true })).toMatchObject([
    {
      subjectId: 'HFX-001',
      state: 'submitted',
      signedBy: 'Test admin',
      smoker: '1',
      packs: '2',
      advice: 'Cut down, “soon” & <often>',
    },
  ]);
  const read = await page.evaluate(
    (xml) => {
      const odm = new DOMParser().parseFromString(xml, 'application/xml');
      return {
        subjects: [...odm.querySelectorAll('SubjectData')].map((one) => one.getAttribute('SubjectKey')),
        values: [...odm.querySelectorAll('ItemData')].map((one) => [
          one.getAttribute('ItemOID')!.split('.').at(-1),
          one.getAttribute('Value'),
          one.querySelector('ReasonForChange')?.textContent ?? null,
        ]),
        signatures: odm.querySelectorAll('FormData > Signature').length,
      };
    },
    (await exported(page, 'CDISC ODM')).toString(),
  );
  expect(read).toEqual({
    subjects: ['HFX-001'],
    values: [
      ['smoker', expect.stringMatching(/^(1|true)$/), null],
      ['packs', '2', 'Misread the chart'],
      ['advice', 'Cut down, “soon” & <often>', null],
    ],
    signatures: 1,
  });
});
