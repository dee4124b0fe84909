import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { fileForm, succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { PNG } from '../support/sample-files.ts';

test('a dashboard is arranged by mouse and keyboard, and given figures and an image @full', async ({
  page,
  tenant,
}) => {
  const { admin, studyId } = tenant;
  await tenant.sql("update organisations set release_toggles = '{study-dashboard}' where id = current_org()");
  await succeeded(admin.post(`~/study/${studyId}/attachment`, fileForm(PNG, 'Flow.png')));
  await signIn(page, admin, '/dashboard');
  await page.waitForURL(`**/study/${studyId}/dashboard`);
  const widget = (name: string) => page.getByRole('region', { name, exact: true });
  const dialog = page.getByRole('dialog');
  await expect(widget('Enrollment status')).toContainText('of a goal of 50');

  await button(page, 'Customize').click();
  await button(dialog, 'Add Image').click();
  await expect(button(dialog, 'Add Image')).toBeHidden();
  await button(dialog, 'Remove Announcements').click();
  await button(dialog, 'Add Recent documents').click();
  await button(dialog, 'Move Enrollment status up').press('Enter');
  await expect(button(dialog, 'Move Enrollment status up')).toBeFocused();
  await expectAccessible(page);
  await button(dialog, 'Leaderboard').hover();
  await page.mouse.down();
  const target = (await widget('Narrow column').boundingBox())!;
  await page.mouse.move(target.x + target.width / 2 - 50, target.y + target.height - 15, { steps: 10 });
  await page.mouse.up();
  await expect(widget('Narrow column')).toContainText('Leaderboard');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  const { elements } = await succeeded(admin.get(`~/study/${studyId}/dashboard`));
  expect(elements.map(({ type, column }: any) => `${column} ${type}`)).toEqual([
    '0 status',
    '0 welcome',
    '1 image',
    '1 documents',
    '1 leaderboard',
  ]);

  await button(page, 'Edit Enrollment status').click();
  await dialog.getByLabel('Enrolled').fill('');
  await button(dialog, 'Save').click();
  await expect(dialog.getByLabel('Enrolled')).toBeFocused();
  await dialog.getByLabel('Enrolled').fill('20');
  await button(dialog, 'Save').click();
  await expect(widget('Enrollment status')).toContainText(/40%.*Entered by hand/);

  await button(page, 'Edit Leaderboard').click();
  await button(dialog, 'Remove row 2').click();
  await dialog.getByLabel('Principal investigator').fill('Dr Sato');
  await dialog.getByLabel('Country').fill('Japan');
  await button(dialog, 'Save').click();
  await expect(widget('Leaderboard')).toContainText(/Dr Sato.*Japan.*Entered by hand/);

  await button(page, 'Edit Recent documents').click();
  await dialog.getByRole('textbox').fill('30');
  await button(dialog, 'Save').click();
  await expect(widget('Recent documents')).toContainText(/Flow\.png.*last 30 days/);

  await button(page, 'Edit Image').click();
  await dialog.locator('input[type=file]').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: PNG });
  await expect(page.getByRole('img', { name: 'map.png' })).not.toHaveJSProperty('naturalWidth', 0);
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await button(widget('Enrollment status'), 'Use counted figures').click();
  await button(dialog, 'Use counted figures').click();
  await expect(widget('Enrollment status')).toContainText(/0%.*Counted from the boards/);
});

test('an announcement is written, published, e-mailed and read @full', async ({ page, tenant }) => {
  await signIn(page, tenant.admin, '/admin/announcements');
  await page.getByRole('link', { name: 'New announcement' }).click();
  const content = page.getByRole('textbox', { name: 'Content' });
  await page.getByLabel('Title').fill('Audit week');
  await button(page, 'Save').click();
  await expect(content).toBeFocused();
  await content.fill('Be ready.');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Publish it before you email it.')).toBeVisible();

  await page.getByRole('switch', { name: 'Write as HTML' }).click();
  await expect(content).toHaveValue('<p>Be ready.</p>');
  await content.fill('<h2>Monday</h2><script>alert(1)</script>');
  await page.getByRole('switch', { name: /^Published/ }).press('Space');
  await button(page, 'Save').click();
  await expect(content).toHaveAccessibleDescription(/cannot hold a script/);
  await content.fill('<h2>Monday</h2><p>Be ready.</p>');
  await button(page, 'Save').click();
  await button(page, 'Email 7 people').click();
  await button(page.getByRole('dialog'), 'Send').click();
  await expect(page.getByText('Nobody is left to email.')).toBeVisible();

  await page.goto('/crm/dashboard');
  await page.getByRole('link', { name: 'Audit week' }).click();
  await expect(page.getByRole('article').getByRole('heading')).toHaveText('Monday');
  await expectAccessible(page);
});

test('the flags open a study’s announcements and library, but not an archived study’s dashboard @full', async ({
  page,
  tenant,
}) => {
  const { admin, studyId } = tenant;
  await tenant.sql(
    "update organisations set release_toggles = '{study-dashboard,study-announcements,study-document-library}' where id = current_org()",
  );
  await signIn(page, admin, '/admin/announcements');
  await page.waitForURL(`**/admin/study/${studyId}/announcements`);
  await page.getByRole('combobox').first().selectOption({ label: 'Whole organization' });
  await page.waitForURL('**/admin/org/announcements');
  await page.goto('/crm/document-library');
  await page.waitForURL(`**/study/${studyId}/document-library`);
  await tenant.sql('update studies set archived = true where id = $1', studyId);
  await page.goto('/crm/dashboard');
  await page.waitForURL('**/org/dashboard');
  await expect(page.getByRole('region', { name: 'Welcome banner' }).getByRole('link')).toHaveText(['Daily activities']);
});
