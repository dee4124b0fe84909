import { expect } from '../../support/browser.ts';
import { succeeded } from '../../support/http.ts';
import { button, field, fillForm } from '../../support/participant-form.ts';
import { AREA_ONLY, SIGNED_PDF, signedForm } from '../../support/profile.ts';
import { addPerson } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

/** The check makes no request, so it is held where it reads the start of the file. */
const HOLD_READS = `{
  const text = Blob.prototype.text;
  Blob.prototype.text = function () { return new Promise((resolve) => (window.finishRead = () => resolve(text.call(this)))); };
}`;

export const agreementUpload: DriverFactory = ({ page, tenant, open, ahead }) => {
  const dialog = (name: string | RegExp) => page.getByRole('dialog', { name });
  const question = dialog(/Add this agreement|Replace the signed form|This file needs another name/);
  const chooser = page.getByRole('button', { name: /^(Choose the signed form|Replace the form)$/ });
  const [posting, patching] = [
    new Gate(page, '**/contactAgreement', 'POST'),
    new Gate(page, '**/contactAgreement/*', 'PATCH'),
  ];
  let storedName: string | undefined;
  let chosenName = '';
  let choices = 0;
  const uploading = () => (storedName ? patching : posting);

  async function start(address: string) {
    await Promise.all([posting.shut(), patching.shut(), page.addInitScript(HOLD_READS)]);
    await open(address);
  }
  async function expectStored() {
    const { content } = await succeeded(tenant.coordinator.get('~/participants'));
    const stored = content[0]
      ? await succeeded(tenant.coordinator.get(`~/participant/${content[0].participantId}/contactAgreement`))
      : [];
    expect(stored.map(({ filename }: any) => filename)).toEqual(storedName ? [storedName] : []);
  }
  const finishRead = () => page.evaluate('finishRead()');
  const save = () => button(page, 'Save as lead').click();

  return {
    starts: {
      'a record has no agreement': async () =>
        start(`/participants/${(await addPerson(tenant.recruiter)).participantId}`),
      'a record has a signed form': async () => {
        const { participantId } = await addPerson(tenant.recruiter);
        ({ filename: storedName } = await succeeded(
          tenant.recruiter.post(`~/participant/${participantId}/contactAgreement`, signedForm()),
        ));
        await start(`/participants/${participantId}`);
      },
      'a participant is being added from a board': async () => {
        await start('/recruitment');
        await button(page, 'Add participant').click();
        await fillForm(dialog('Add participant'), {
          'Referral source': 'Website',
          'First name': 'Marie',
          'Last name': 'Roy',
          Phone: '902 555 0142',
        });
      },
    },
    events: {
      chooseType: ({ sample }) => field(page, 'Agreement type').selectOption(sample === 'as none' ? '' : AREA_ONLY),
      choose: () => {
        const nextChoice = ahead().findIndex(({ name }) => name === 'choose');
        const fates = new Set(
          ahead()
            .slice(0, nextChoice < 0 ? undefined : nextChoice)
            .map(({ sample }) => sample),
        );
        chosenName = `Consent ${++choices}.pdf`;
        return page.locator('input[type=file]').setInputFiles({
          name: fates.has('finds brackets in the name') ? `Consent (${choices}).pdf` : chosenName,
          mimeType: 'application/pdf',
          buffer: fates.has('finds no PDF')
            ? Buffer.from('text')
            : SIGNED_PDF.subarray(0, fates.has('is refused as damaged') ? 300 : undefined),
        });
      },
      saveWithoutFile: save,
      personCreated: save,
      acceptName: () => button(question, 'Use that name').click(),
      proceed: () => button(question, 'Proceed').click(),
      remove: () => button(page, 'Remove the file').click(),
      retry: () => button(page, 'Retry').click(),
      cancel: async ({ from }) => {
        await button(from === 'uploading' ? page : question, 'Cancel').click();
        uploading().forget();
      },
    },
    refusals: {
      chooseType: () => expect(field(page, 'Agreement type').and(page.locator(':enabled'))).toHaveCount(0),
      saveWithoutFile: () => expect(alert(page, 'Upload PHIA form is required')).toBeHidden(),
    },
    calls: {
      check: { succeeds: finishRead, 'finds no PDF': finishRead, 'finds brackets in the name': finishRead },
      upload: {
        succeeds: () =>
          uploading()
            .pass()
            .then(() => (storedName = chosenName)),
        'is refused as damaged': () => uploading().pass(),
        'gets no answer': () => uploading().drop(),
      },
    },
    states: {
      ready: async (step) => {
        const messages: Record<string, string> = {
          'finds no PDF': 'This file is not a PDF',
          'is refused as damaged': 'This file is damaged',
          choose: 'Agreement type is required',
        };
        const message = step && !step.isRefused && (messages[step.sample] ?? messages[step.name]);
        if (message) await expect(alert(page, message)).toBeVisible();
        await expect(question).toBeHidden();
        await expect(chooser).toHaveText(storedName ? 'Replace the form' : 'Choose the signed form');
        await expect(chooser).toBeEnabled();
        if (storedName) await expect(button(page, storedName)).toBeVisible();
        await expectStored();
      },
      fileMissing: () => expect(alert(page, 'Upload PHIA form is required')).toBeVisible().then(expectStored),
      checking: () => expect(chooser).toHaveAttribute('data-loading'),
      misnamed: () => expect(question).toContainText(`You can use “${chosenName}”`),
      confirming: async () => {
        await expect(question).toContainText(chosenName);
        await expect(question).toContainText(storedName ? 'takes the place of' : 'This action cannot be undone');
        uploading().expectUnused();
      },
      waiting: () => expect(page.getByText(`${chosenName} will be uploaded when you save`)).toBeVisible(),
      uploading: async () => {
        await uploading().expectWaiting();
        await expect(page.getByRole('progressbar', { name: `Uploading ${chosenName}` })).toBeAttached();
      },
      interrupted: async () => {
        await expect(alert(page, UNREACHABLE)).toBeVisible();
        await expectStored();
      },
      finished: async () => {
        await expect(dialog('Add participant')).toBeHidden();
        await expect(page.getByRole('article', { name: 'Marie Roy' })).toBeVisible();
        await expectStored();
      },
    },
  };
};
