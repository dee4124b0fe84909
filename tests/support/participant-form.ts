import type { Locator, Page } from '@playwright/test';

export const COMPLETE_FORM = {
  'First name': 'Marie',
  'Last name': 'Bélanger',
  'Date of birth': '1980-04-12',
  Phone: '(902) 555-0142',
  Gender: 'Female',
  'Postal code': 'B3H 1A1',
  'Health card number': '1234 567 890',
};

/** By its label, with or without the asterisk of a required field. */
export const field = (within: Page | Locator, label: string) =>
  within.getByLabel(new RegExp(`^${label}( \\*)?$`)).and(within.locator('input, select, textarea'));

export async function fillForm(within: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(within, label);
    if ((await input.evaluate((element) => element.tagName)) === 'SELECT') await input.selectOption({ label: value });
    else await input.fill(value);
  }
}

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
