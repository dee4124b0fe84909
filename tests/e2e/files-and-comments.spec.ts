import fs from 'node:fs';
import { simplePdf } from '#server/demo/simple-pdf.ts';
import { boardOf } from '../support/board.ts';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button } from '../support/participant-form.ts';
import { PNG } from '../support/sample-files.ts';

const pdf = (name: string, ...pages: string[]) => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(simplePdf(pages.map((line) => [line]))),
});

test(
  'a comment survives a reload and a refusal, and its PDF is read in the viewer',
  { tag: '@full' },
  async ({ page, tenant }) => {
    const { cardId, studyId, siteId } = await boardOf(tenant).addCard();
    await signIn(page, tenant.recruiter, `/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${cardId}`);
    const comments = page.getByRole('region', { name: 'Comments' });
    const editor = comments.getByRole('textbox', { name: 'Comment' });
    await page.getByRole('tab', { name: 'Comments' }).click();
    await expect(button(comments, 'Post')).toBeDisabled();
    await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === 'PUT'),
      editor.fill('Said <script> twice: '),
    ]);
    await page.reload();
    await page.getByRole('tab', { name: 'Comments' }).click();
    await editor.press('ControlOrMeta+End');
    await button(comments, 'Link').click();
    await comments.getByLabel('URL').fill('example.org/map');
    await page.keyboard.press('Enter');
    await comments.locator('input[type=file]').setInputFiles(pdf('Consent (1).pdf', 'First page', 'Second page'));
    await button(comments, 'Post').click();
    await expect(comments.getByRole('alert')).toContainText('Consent 1.pdf');
    await expectAccessible(page);
    await button(comments, 'Use this name').click();
    const posted = comments.getByRole('article');
    await expect(posted).toContainText(/Test recruiter.*Said <script> twice:.*Not scanned/);
    await expect(posted.getByRole('link')).toHaveAttribute('href', 'https://example.org/map');
    await expect(editor).toHaveText('');

    await button(posted, 'Consent 1.pdf').click();
    const viewer = page.getByRole('dialog', { name: 'Consent 1.pdf' });
    await expect(viewer).toContainText(/This content is from an external source.*First page.*100%/);
    expect(await viewer.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await button(viewer, 'Next page').click();
    await expect(viewer.getByRole('region', { name: 'Page 2 of 2' })).toContainText('Second page');
    for (let step = 0; step < 10; step += 1) await button(viewer, 'Zoom in').click();
    await expect(viewer).toContainText('200%');
    await expect(button(viewer, 'Zoom in')).toBeDisabled();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(posted, 'Consent 1.pdf')).toBeFocused();
    await page.getByRole('tab', { name: 'Activity' }).click();
    await expect(page.getByRole('list', { name: 'Activity' })).toContainText('Added a comment in AURORA');
  },
);

test(
  'a file is uploaded, given a new version, viewed, downloaded and deleted',
  { tag: '@full' },
  async ({ page, tenant }) => {
    const { participantId } = await boardOf(tenant).addCard();
    await signIn(page, tenant.recruiter, `/participants/edit/${participantId}/files`);
    const files = page.getByRole('region', { name: 'Files' });
    const choose = async (item: string) => {
      await button(files, 'Actions for Scan.png').click();
      await page.getByRole('menuitem', { name: item }).click();
    };
    await expect(files).toContainText('No attachments found');
    await files
      .locator('input[type=file]')
      .setInputFiles({ name: 'Scan.pdf', mimeType: 'application/pdf', buffer: PNG });
    await expect(files.getByRole('alert')).toContainText('content is PNG');
    await button(files, 'Use this name').click();
    await choose('View form');
    await expect(page.getByRole('img', { name: 'Scan.png' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(files, 'Actions for Scan.png')).toBeFocused();

    const second = Buffer.concat([PNG, Buffer.alloc(4)]);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose('Update version')]);
    await chooser.setFiles({ name: 'Scan.png', mimeType: 'image/png', buffer: second });
    await button(files, '1 earlier version').click();
    await expect(files.getByRole('listitem')).toContainText(/Version 2.*Version 1/);
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), choose('Download')]);
    expect([download.suggestedFilename(), fs.readFileSync(await download.path())]).toEqual(['Scan.png', second]);
    await choose('Delete');
    await button(page.getByRole('dialog', { name: 'Delete this file?' }), 'Delete').click();
    await expect(files).toContainText('No attachments found');
  },
);
