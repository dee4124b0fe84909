import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { addPerson } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const HEADER = 'firstName,lastName,dob,Remark\n';
const DUPLICATE = 'Marie,Bélanger,1980-04-12,x\n';
const MIXED = `Ada,Okafor,1971-02-03,x\nLuc,Côté,1969-07-08,x\n${DUPLICATE}`;
const INVALID = 'Sam,,,x\n';
const SECOND_BATCH = `Wei,Zhang,1955-11-23,x\nOmar,Haddad,1992-09-30,x\n${DUPLICATE}`;

/** By what the first reading is to find. Each batch of the long file has two new people and a duplicate. */
const FILES: Record<string, string> = {
  'finds new people and a duplicate': HEADER + MIXED,
  'finds only duplicates': HEADER + DUPLICATE,
  'finds too many rows': HEADER + MIXED + INVALID.repeat(997) + SECOND_BATCH,
  'finds no name column': HEADER.replace('firstName', 'Called') + MIXED,
  'cannot read the file': HEADER,
};

export const importCsv: DriverFactory = ({ page, tenant: { coordinator }, open, ahead }) => {
  const rows = page.getByRole('region', { name: 'Rows' });
  const importButton = page.getByRole('button', { name: /^Import( \d+ participants?)?$/ });
  const columnFields = page.getByLabel(/^Field for /);
  const busy = page.locator('main [aria-busy=true]');
  const previewing = new Gate(page, (url) => url.searchParams.has('dryRun'));
  const submitting = new Gate(page, (url) => url.searchParams.has('attemptKey'));
  const withdrawing = new Gate(page, '**/imports/cancel');
  let newRows = 0;
  let addsDuplicate = false;
  let batch = 0;
  /** People added by finished imports, and by the one in hand. */
  let kept = 0;
  let landed = 0;

  const toImport = () => newRows + Number(addsDuplicate);
  const nextFinding = () =>
    ahead().find(({ name, sample }) => name === 'preview' && sample !== 'gets no answer')?.sample ??
    'finds new people and a duplicate';
  const expectStored = async () =>
    expect((await succeeded(coordinator.get('~/participants'))).totalElements).toBe(1 + kept + landed);
  async function expectInterruption(title: string, ...waysOn: string[]) {
    await expect(alert(page, title).getByRole('button')).toHaveText(waysOn);
    await expectStored();
  }
  async function preview(found = 0) {
    newRows = found;
    addsDuplicate = false;
    await previewing.pass();
  }
  const submit = () => submitting.pass().then(() => (landed = toImport()));
  const withdraw = () => withdrawing.pass().then(() => (landed = 0));
  const leaveImport = () => {
    kept += landed;
    landed = 0;
  };

  return {
    starts: {
      'the import screen is open': async () => {
        await addPerson(coordinator);
        await Promise.all([previewing.shut(), submitting.shut(), withdrawing.shut()]);
        await open('/participants/import');
      },
    },
    events: {
      choose: async () => {
        const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file').click()]);
        await chooser.setFiles({
          name: 'people.csv',
          mimeType: 'text/csv',
          buffer: Buffer.from(FILES[nextFinding()]!),
        });
      },
      adjust: async () => {
        previewing.forget();
        const [name, remark] = [columnFields.first(), columnFields.last()];
        const wanted = nextFinding() === 'finds no name column' ? '' : 'firstName';
        if ((await name.inputValue()) !== wanted) await name.selectOption(wanted);
        else await remark.selectOption((await remark.inputValue()) ? '' : 'allergies');
      },
      pickDuplicates: () =>
        page
          .getByLabel('Add all duplicates anyway')
          .check()
          .then(() => (addsDuplicate = true)),
      sendInBatches: () =>
        button(page, 'Send in 2 batches')
          .click()
          .then(() => (batch = 1)),
      import: () => importButton.click(),
      nextBatch: async ({ from }) => {
        await button(page, from === 'imported' ? 'Review the next batch' : 'Skip this batch').click();
        batch += 1;
        leaveImport();
      },
      cancel: async ({ from }) => {
        // The worst case: the server has stored the rows, and the page has not heard.
        if (from === 'importing') {
          expect((await (await submitting.take()).fetch()).ok()).toBe(true);
          landed = toImport();
        }
        await button(page, 'Cancel import').click();
      },
      retry: () => button(page, 'Retry').click(),
      startOver: async ({ from }) => {
        previewing.forget();
        await button(page, from === 'imported' ? 'Import another file' : 'Choose another file').click();
        batch = 0;
        leaveImport();
      },
    },
    refusals: {
      import: () => expect(importButton).toBeDisabled(),
      nextBatch: () => expect(page.getByRole('button', { name: /batch$/ })).toHaveCount(0),
    },
    calls: {
      preview: {
        'finds new people and a duplicate': () => preview(2),
        'finds only duplicates': () => preview(),
        'finds too many rows': () => preview(),
        'finds no name column': () => preview(),
        'cannot read the file': () => preview(),
        'gets no answer': () => previewing.drop(),
      },
      submit: { succeeds: submit, 'gets no answer': () => submitting.loseAnswer().then(() => (landed = toImport())) },
      withdraw: { succeeds: withdraw, 'gets no answer': () => withdrawing.drop() },
    },
    states: {
      choosing: async () => {
        await expect(page.getByText('Drop a CSV file here')).toBeVisible();
        await expect(alert(page, 'could not be read')).toBeHidden();
        await expectStored();
      },
      reading: async () => {
        await previewing.expectWaiting();
        await expect(busy).toBeVisible();
        await expect(importButton).toBeDisabled();
        if (batch > 0) await expect(page.getByText(`Batch ${batch} of 2`)).toBeVisible();
      },
      unreadable: async () => {
        await expect(alert(page, 'people.csv could not be read')).toContainText('no rows below its header');
        await expect(button(page, 'Choose a file')).toBeEnabled();
      },
      readFailed: async () => {
        await expect(alert(page, UNREACHABLE)).toBeVisible();
        await expectInterruption('The file could not be checked', 'Retry', 'Choose another file');
      },
      offeringBatches: () =>
        expectInterruption('one import takes at most 1000', 'Send in 2 batches', 'Choose another file'),
      mappingColumns: async () => {
        await expect(alert(page, 'Some columns were not recognised')).toContainText('one column for the first name');
        await expect(columnFields.first()).toHaveValue('');
        await expect(importButton).toBeDisabled();
      },
      reviewing: async () => {
        await expect(rows).toContainText(new RegExp(`New ${newRows}\\s*Duplicate 1\\s*Invalid`));
        await expect(busy).toHaveCount(0);
        await expect(importButton).toHaveText(toImport() > 0 ? new RegExp(`^Import ${toImport()} `) : 'Import');
        await expectStored();
      },
      importing: async () => {
        await submitting.expectWaiting();
        await expect(page.getByRole('progressbar', { name: 'Import progress' })).toBeAttached();
        await expect(button(page, 'Cancel import')).toBeEnabled();
      },
      importFailed: () => expectInterruption('The import was not confirmed', 'Retry', 'Cancel import'),
      cancelling: async () => {
        await withdrawing.expectWaiting();
        await expect(page.getByText('Cancelling…')).toBeVisible();
        await expect(button(page, 'Cancel import')).toBeDisabled();
      },
      cancelFailed: () => expectInterruption('the import may have finished', 'Retry', 'Choose another file'),
      imported: async () => {
        await expect(page.getByRole('heading', { name: `${toImport()} participant` })).toBeVisible();
        await expect(page.getByRole('definition').nth(2)).toHaveText(addsDuplicate ? '0' : '1');
        await expectStored();
      },
    },
    afterwards: async (state) => {
      if (state === 'importing') await submit();
      if (state === 'cancelling') await withdraw();
      await expectStored();
    },
  };
};
