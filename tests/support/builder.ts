import { expect, type Page } from '@playwright/test';
import { button, field } from './participant-form.ts';

/** The selected question's settings. */
export const settings = (page: Page) => page.getByRole('region', { name: 'Settings' });

/** A line of the outline, by its title or database name. */
export const line = (page: Page, text: string) =>
  page.getByRole('treeitem').filter({ has: page.getByText(text, { exact: true }) });

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

export async function nameForm(page: Page, name: string, type?: string) {
  await field(page, 'Form name').fill(name);
  if (type) await field(page, 'Form type').selectOption({ label: type });
}

/** By label, such as `{ 'Database name': 'packs', Maximum: '10', Required: true, Choices: ['1, Low', '2, High'] }`. */
export async function setSettings(page: Page, values: Record<string, string | boolean | string[]>) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(settings(page), label);
    if (Array.isArray(value)) {
      const group = settings(page).getByRole('group', { name: label });
      await button(group, 'Edit as text').click();
      await group.getByRole('textbox').fill(value.join('\n'));
    } else if (typeof value === 'boolean') await input.setChecked(value);
    else if ((await input.evaluate(({ tagName }) => tagName)) === 'SELECT') await input.selectOption({ label: value });
    else await input.fill(value).then(() => input.blur());
  }
}

/** After the selected one. `kind` is as in the menu: Text, Number, Yes or no, Single choice, Long text, Date… */
export async function addQuestion(page: Page, kind: string, values: Parameters<typeof setSettings>[1]) {
  await button(page, 'Add question').click();
  await page.getByRole('menuitem', { name: kind, exact: true }).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await setSettings(page, values);
}

/** Adds a condition to the selected question: `setRule(page, 'Visible if', 'packs', 'is above', '1')`. */
export async function setRule(
  page: Page,
  rule: 'Visible if' | 'Required if',
  name: string,
  test?: string,
  value?: string,
) {
  const group = settings(page).getByRole('group', { name: rule });
  await button(group, 'Add a condition').click();
  const question = field(group, 'Question').last();
  if (!(await question.inputValue()).endsWith(`(${name})`)) {
    await question.fill(`(${name})`);
    await page
      .getByRole('listbox')
      .getByRole('option', { name: `(${name})` })
      .click();
  }
  if (test) await field(group, 'Condition').last().selectOption({ label: test });
  if (value === undefined) return;
  const input = field(group, 'Value').last();
  if ((await input.evaluate(({ tagName }) => tagName)) === 'SELECT') await input.selectOption({ label: value });
  else await input.fill(value);
}

/** Answers with the form's id. */
export async function saveForm(page: Page, how: 'Save as draft' | 'Save and send for review' = 'Save as draft') {
  await button(page, how).click();
  await page.waitForURL(/\/form\/[\da-f-]{36}$/);
  await expect(page.getByText('All changes are saved')).toBeVisible();
  if (how !== 'Save as draft') await expect(page.getByText('Review Pending').first()).toBeVisible();
  return page.url().slice(-36);
}

/** `smoker` shows `packs`, and more than one pack shows `advice`. */
export async function buildSmokingQuestions(page: Page) {
  await addQuestion(page, 'Yes or no', { Title: 'Do you smoke?', 'Database name': 'smoker', Required: true });
  await addQuestion(page, 'Number', { Title: 'Packs a day', 'Database name': 'packs', Minimum: '0', Maximum: '10' });
  await setRule(page, 'Visible if', 'smoker', 'is', 'Yes');
  await addQuestion(page, 'Long text', { Title: 'Advice given', 'Database name': 'advice' });
  await setRule(page, 'Visible if', 'packs', 'is above', '1');
}
