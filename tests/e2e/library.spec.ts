import fs from 'node:fs';
import path from 'node:path';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { PNG } from '../support/sample-files.ts';

const pdf = (name: string) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(simplePdf([[name]])) });

test(
  'a coordinator fills a study’s library, settles collisions, and tidies it',
  { tag: '@full' },
  async ({ page, tenant }) => {
    await signIn(page, tenant.coordinator, `/study/${tenant.studyId}/document-library`);
    const dialog = page.getByRole('dialog');
    const rows = page.getByRole('table', { name: 'Files and folders' }).locator('tbody tr');
    const choose = (...files: ReturnType<typeof pdf>[]) =>
      page.locator('input[type=file][multiple]').setInputFiles(files);
    const act = async (name: string, action: string) => {
      await button(page, `Actions for ${name}`).click();
      await page.getByRole('menuitem', { name: action }).click();
    };

    await button(page, 'Upload files').click();
    await expect(page.getByText('cannot go at the top of the library')).toBeVisible();
    await button(page, 'Create folder').click();
    await dialog.getByLabel('Name').fill('Ethics');
    await button(dialog, 'Create folder').click();
    await button(rows, 'Ethics').click();
    await expect(page).toHaveURL(/path=%2FEthics&mode=list/);
    await expect(page.getByText('This folder is empty')).toBeVisible();

    await choose(pdf('B.pdf'), pdf('A.pdf'), pdf('Form (1).pdf'), {
      name: 'A map.png',
      mimeType: 'image/png',
      buffer: Buffer.from(PNG),
    });
    await button(page, 'Use this name').click();
    await expect(rows).toHaveText([/A\.pdf/, /B\.pdf/, /Form 1\.pdf/, /A map\.png/]);
    await choose(pdf('A.pdf'));
    await expect(dialog.getByLabel('New name')).toHaveValue('A-1.pdf');
    await button(dialog, 'Add as a new version').click();
    await expect(page.getByRole('region', { name: 'Uploads' })).toBeHidden();
    await choose(pdf('B.pdf'));
    await button(dialog, 'Keep both').click();
    await expect(rows).toHaveCount(5);
    await expect(page.getByRole('region', { name: 'Uploads' })).toBeHidden();
    await expectAccessible(page);

    await act('A.pdf', 'Details');
    await expect(dialog).toContainText(/Version 2 · \w{3} \d+(st|nd|rd|th) \d{4}, \d+:\d\d\s[AP]M/);
    await dialog.getByLabel('Name').fill('B.pdf');
    await button(dialog, 'Save').click();
    await button(dialog, 'Use this name').click();
    await expect(page.getByRole('dialog', { name: 'B-2.pdf' })).toBeVisible();
    await expectAccessible(page);
    await button(dialog, 'Close').last().click();

    await act('B.pdf', 'Delete');
    await button(dialog, 'Delete').click();
    await expect(rows).toHaveCount(4);
    await act('A map.png', 'Add to favorites');
    await button(page, 'Favorites').click();
    await expect(rows).toHaveText([/A map\.png.*\/Ethics/]);
    await button(page, 'Show as a grid').click();
    await expect(page.getByRole('img', { name: 'Image' })).toHaveJSProperty('complete', true);
    await button(page, 'A map.png').click();
    await expect(dialog.getByRole('img', { name: 'A map.png' })).toBeVisible();
  },
);

test('a dropped folder keeps its shape, and typing stays in its field @full', async ({ page, tenant }, testInfo) => {
  const dropped = testInfo.outputPath('Site file');
  for (const folder of ['', 'Letters (old)']) {
    fs.mkdirSync(path.join(dropped, folder), { recursive: true });
    fs.writeFileSync(path.join(dropped, folder, 'Notes.txt'), 'Text');
  }
  await signIn(page, tenant.coordinator, `/study/${tenant.studyId}/document-library`);
  const rows = page.getByRole('table', { name: 'Files and folders' }).locator('tbody tr');
  const { x, y } = (await page.getByText('This folder is empty').boundingBox())!;
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', {
      type,
      x,
      y,
      data: { items: [], files: [dropped], dragOperationsMask: 1 },
    });
  await expect(page.getByText('2 files uploaded')).toBeVisible();

  await button(page, 'Actions for Site file').click();
  await expect(page.getByRole('menu').locator(':focus')).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Actions for Site file')).toBeFocused();
  await button(page, 'Actions for Site file').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  const name = page.getByRole('dialog').getByLabel('Name');
  await expect(name).toBeFocused();
  await name.selectText();
  await page.keyboard.type('Binder\n');
  await expect(rows).toHaveText([/Binder/]);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByPlaceholder('Search this library').click();
  await page.keyboard.type('notes');
  await expect(rows).toHaveText([/Notes\.txt.*\/Binder\/Letters old/, /Notes\.txt.*\/Binder(?!\/)/]);
});
