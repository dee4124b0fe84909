import fs from 'node:fs';
import { expect, expectAccessible, signIn, test } from '../support/browser.ts';
import { button, fillForm } from '../support/participant-form.ts';
import { addPerson } from '../support/tenant.ts';

const names = (page: any) => page.getByRole('table').getByRole('link');

test('search, filters, sorting and paging survive Back, and no name enters an address', async ({ page, tenant }) => {
  await addPerson(tenant.recruiter);
  for (let n = 10; n < 26; n += 1)
    await addPerson(tenant.recruiter, { firstName: 'Sam', lastName: `Row${n}`, email: null, gender: 'male' });
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  await signIn(page, tenant.recruiter, '/participants');
  await expect(page.getByText('1–15 of 17')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next page').click();
  await expect(names(page)).toHaveText(['Sam Row24', 'Sam Row25']);
  await button(page, 'Name').click();
  await expect(names(page).first()).toHaveText('Sam Row25');
  await button(page, 'Filters').click();
  await fillForm(page, { Gender: 'Female' });
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Search participants').fill('belanger');
  await expect(names(page)).toHaveText(['Marie Bélanger']);

  await names(page).click();
  await page.getByRole('link', { name: 'Full record' }).click();
  await expect(page.getByRole('heading', { name: 'Marie Bélanger', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Search participants')).toHaveValue('belanger');
  await expect(page).toHaveURL('/crm/participants?sort=lastName%2Cdesc&gender=female');
  await expect(page.getByRole('navigation', { name: 'Recent' }).getByRole('link')).toHaveText(['Marie Bélanger']);
  await page.getByLabel('Search participants').fill('nobody');
  await button(page, 'Show everyone').click();
  await expect(page.getByText('1–15 of 17')).toBeVisible();
  expect(addresses.filter((address) => /belanger/i.test(address))).toEqual([]);
});

test('bulk assign reports each refused row; delete and export act on the selection', async ({ page, tenant }) => {
  const { recruiter, studyId, siteId } = tenant;
  const { participantId } = await addPerson(recruiter);
  await recruiter.post('~/participants/addParticipantToStudy', [{ participantId, studyId, siteId }]);
  await addPerson(recruiter, { firstName: 'Omar', lastName: 'Haddad' });
  await addPerson(recruiter, { firstName: 'Wei', lastName: 'Zhang' });
  await signIn(page, recruiter, '/participants');
  await page.getByLabel('Select Marie Bélanger').check();
  await page.getByLabel('Select Omar Haddad').check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export selected').click()]);
  expect(fs.readFileSync(await download.path(), 'utf8').match(/Bélanger|Haddad|Zhang/g)).toEqual([
    'Bélanger',
    'Haddad',
  ]);

  await button(page, 'Assign to study').click();
  await fillForm(page, { Study: 'AURORA' });
  await button(page, 'Assign').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Unable to assign Marie Bélanger\s*This person is already in this study/,
  );
  await expect(page.getByText('1 participant assigned')).toBeVisible();
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page.getByRole('row', { name: /Omar Haddad/ })).toContainText('AURORA · Lead');

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(
    page.getByText('Sorry we cannot delete selected participants already assigned on studies'),
  ).toBeVisible();
  await expect(page.getByText('In a study: Marie Bélanger')).toBeVisible();
  await button(page, 'Deselect').click();
  await page.getByLabel('Select Wei Zhang').check();
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(names(page)).toHaveText(['Marie Bélanger', 'Omar Haddad']);
});

test('a failed list offers Retry, and an empty one offers to add', async ({ page, tenant }) => {
  await page.route('**/participants/search', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await signIn(page, tenant.recruiter, '/participants');
  await expect(page.getByText('System error. Please try again later!')).toBeVisible();
  await button(page, 'Retry').click();
  await button(page, 'Add the first one').click();
  await fillForm(page, { 'First name': 'Sam', 'Last name': 'Lee', Email: 'sam@example.org' });
  await button(page, 'Save as lead').click();
  await expect(page.getByRole('row', { name: /Sam Lee/ })).toContainText('Incomplete');
});
