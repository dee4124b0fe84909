import { boardOf } from '../support/board.ts';
import { createTenant, expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { conductOf, onConductBoard } from '../support/conduct-board.ts';
import { addApprovedForm } from '../support/forms.ts';
import { succeeded } from '../support/http.ts';
import { button } from '../support/participant-form.ts';
import { assignTo } from '../support/submissions.ts';
import { addPlan, day, enrol } from '../support/visits.ts';

const NAME = 'Marie Bélanger';

test(
  'someone with Study conduct alone takes a card through a visit and out of the study',
  { tag: '@full' },
  async ({ page }) => {
    const tenant = await createTenant((plan) => {
      plan.roles.find(({ name }: any) => name === 'Nothing').abilities = {
        STUDY_CONDUCT: ['VIEW', 'CONTRIBUTE', 'OWN'],
      };
    });
    const nurse = tenant.powerless;
    await addPlan(tenant);
    const { card } = await enrol(tenant, day(), { tags: ['Needs parking'] });
    await assignTo(tenant, card, await addApprovedForm(tenant, { name: 'Vitals' }), { dueOn: day(2) });
    const board = onConductBoard(page);
    const dialog = page.getByRole('dialog');
    await signIn(page, nurse, '/study-conduct');
    for (const text of ['Baseline', 'Active', 'Needs parking', `Vitals due ${day(2)}`, 'Next visit'])
      await expect(board.cardIn('Enrolled', NAME)).toContainText(text);
    await expectAccessible(page);

    await board.card(NAME).focus();
    for (const key of ['Space', 'ArrowRight', 'Space']) await page.keyboard.press(key, { delay: 300 });
    await expect.poll(async () => (await conductOf(tenant).read(card)).stage.title).toBe('Baseline');
    await board
      .card(NAME)
      .getByRole('button', { name: /Scheduled/ })
      .click();
    await page.getByRole('menuitem', { name: 'Completed' }).click();
    await dialog.locator('[type=submit]').click();
    await expect(board.card(NAME)).toContainText('Completed');
    await board.move(NAME, 'Week 4');
    await button(page, `Favourite: ${NAME}`).click();
    await expect.poll(async () => (await conductOf(tenant, nurse).read(card)).isFavourite).toBe(true);

    const refused: string[] = [];
    page.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
    await board.card(NAME).getByText(NAME).click();
    await dialog.getByLabel('Status', { exact: true }).selectOption('On hold');
    await expect(board.card(NAME)).toContainText('On hold');
    const tabs = {
      'Pre-screening': 'pre-screening form',
      Scheduler: 'Week 8',
      Forms: 'Vitals',
      Comments: 'omment',
      Activity: 'Moved to Week 4 in AURORA',
    };
    for (const [name, text] of Object.entries(tabs)) {
      await dialog.getByRole('tab', { name }).click();
      await expect(dialog.getByRole('tabpanel', { name })).toContainText(text);
    }
    expect(refused).toEqual([]);
    await page.keyboard.press('Escape');

    await board.choose(NAME, 'Withdrawn');
    await dialog.getByRole('textbox', { name: 'Reason' }).fill('Moved away');
    await dialog.getByRole('textbox', { name: 'Date' }).fill(day(1));
    await button(dialog, 'Withdraw').click();
    await expect(dialog).toContainText('This date is after today');
    await dialog.getByRole('textbox', { name: 'Date' }).fill(day());
    await button(dialog, 'Withdraw').click();
    await expect(board.cardIn('Withdrawn', NAME)).toContainText('No visits scheduled');
    await board.choose(NAME, 'Put back on study');
    await dialog.getByRole('radio', { name: 'Error in Entry' }).check();
    await button(dialog, 'Put back on study').click();
    await expect(board.cardIn('Week 4', NAME)).toBeVisible();
    await succeeded(conductOf(tenant).move(card, 'Baseline'));
    await expect(board.cardIn('Baseline', NAME)).toBeVisible();
  },
);

test(
  "a study's own column is added, used and deleted, and a withdrawal shows on the recruitment board",
  { tag: '@full' },
  async ({ page, tenant }) => {
    await boardOf(tenant).addCard();
    await succeeded((await enrol(tenant, undefined, { firstName: 'Ada' })).end('withdraw'));
    const board = onConductBoard(page);
    const dialog = page.getByRole('dialog');
    const columns = page.getByRole('region', { name: 'Recruitment columns' });
    const settings = `/admin/studies/edit/${tenant.studyId}/boards`;
    await signIn(page, tenant.admin, settings);
    await button(columns, 'Add column').click();
    await dialog.getByRole('textbox', { name: 'Name' }).fill('contacted');
    await button(dialog, 'Save').click();
    await expect(dialog).toContainText('This list already has “Contacted”.');
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Awaiting labs');
    await dialog.getByLabel('Stage').selectOption('Screening');
    await dialog.getByRole('radio', { name: 'Pink' }).check();
    await button(dialog, 'Save').click();
    await expect(columns.getByRole('listitem').nth(4)).toContainText('Awaiting labs');
    await expect(dialog).toBeHidden();
    await expectAccessible(page);

    await page.goto('/crm/recruitment');
    await expect(board.cardIn('Enrolled', 'Ada')).toContainText('Withdrawn');
    await board.choose(NAME, 'Awaiting labs');
    await expect(board.cardIn('Awaiting labs', NAME)).toContainText('HFX-002');
    await page.goto(`/crm${settings}`);
    await button(columns, 'Delete Awaiting labs').click();
    await expect(dialog).toContainText('It holds 1 card. Any card in it moves to Screening.');
    await button(dialog, 'Delete').click();
    await expect(columns.getByRole('listitem')).toHaveCount(6);
  },
);
