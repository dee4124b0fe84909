import { expect, type Page } from '@playwright/test';
import { succeeded } from './http.ts';
import type { Staff, Tenant } from './tenant.ts';

/** The Halifax conduct board, over HTTP. A column is given by its title. */
export function conductOf(tenant: Tenant, staff: Staff = tenant.coordinator) {
  const path = `~/study/${tenant.studyId}/study-site/${tenant.siteId}/conduct`;
  const board = (query = '') => succeeded(staff.get(path + query));
  const read = (card: any) => succeeded(staff.get(`${path}/card/${card.cardId}`));
  const columnId = async (title: string) => (await board()).columns.find((column: any) => column.title === title).id;
  const move = async (card: any, title: string, by = staff) =>
    by.post(`${path}/moveCard`, {
      cardId: card.cardId,
      version: (await read(card)).version,
      columnId: await columnId(title),
    });
  return { path, board, read, columnId, move };
}

/** The conduct board in a browser that is signed in. A card is given by the person's name. */
export function onConductBoard(page: Page) {
  const column = (title: string) => page.getByRole('region', { name: title, exact: true });
  const card = (name: string) => page.getByRole('article', { name });
  const cardIn = (title: string, name: string) => column(title).getByRole('article', { name });
  /** Only chooses it: a refusal or a dialog may follow. */
  async function choose(name: string, choice: string) {
    await card(name)
      .getByRole('button', { name: `Move ${name}` })
      .click();
    await page.getByRole('menuitem', { name: choice, exact: true }).click();
  }
  return {
    column,
    card,
    cardIn,
    choose,
    /** From the menu, until colleagues' changes arrive live. */
    async open() {
      await page.getByRole('link', { name: 'Study conduct', exact: true }).click();
      await expect(page.getByRole('heading', { name: 'Study conduct', level: 1 })).toBeVisible();
      await expect(page.getByText('Live', { exact: true })).toBeVisible();
    },
    /** To a column of people on study, until the server has agreed. */
    async move(name: string, title: string) {
      const answered = page.waitForResponse(/conduct\/moveCard$/);
      await choose(name, title);
      expect((await answered).ok()).toBe(true);
      await expect(cardIn(title, name)).toBeVisible();
    },
    async end(name: string, title: 'Completed' | 'Withdrawn' | 'Lost to follow-up', reason = '') {
      await choose(name, title);
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('textbox', { name: /Reason|Note/ }).fill(reason);
      await dialog.locator('[type=submit]').click();
      await expect(dialog).toBeHidden();
      await expect(cardIn(title, name)).toBeVisible();
    },
  };
}
