import { simplePdf } from '#server/demo/simple-pdf.ts';
import { boardOf } from '../../support/board.ts';
import { expect } from '../../support/browser.ts';
import { fileForm, succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const viewFile: DriverFactory = ({ page, tenant, open }) => {
  const viewer = page.getByRole('dialog', { name: 'Letter.pdf' });
  const linking = new Gate(page, /\/attachment\/sas/);
  const expectBusy = (text: string) => expect(viewer.getByRole('status')).toHaveText(text);

  return {
    starts: {
      "a comment's PDF is opened": async () => {
        const { cardId, studyId, siteId } = await boardOf(tenant).addCard();
        const comment = fileForm(simplePdf([['Dear colleague']]), 'Letter.pdf', { commentText: 'Arrived' });
        await succeeded(
          tenant.recruiter.post(`~/study/${studyId}/site-study/${siteId}/record/${cardId}/comment`, comment),
        );
        await linking.shut();
        await open(`/recruitment?studyId=${studyId}&siteId=${siteId}&cardId=${cardId}`);
        await page.getByRole('tab', { name: 'Comments' }).click();
        await button(page, 'Letter.pdf').click();
      },
    },
    events: { refresh: () => button(viewer, 'Refresh').click() },
    calls: { load: { succeeds: () => linking.pass(), 'gets no answer': () => linking.drop() } },
    delays: { retryDelay: () => linking.expectWaiting() },
    states: {
      loading: () => linking.expectWaiting().then(() => expectBusy('Loading')),
      waiting: () => expectBusy('Trying again'),
      retrying: () => linking.expectWaiting().then(() => expectBusy('Trying again')),
      failed: async () => {
        await expect(alert(page, 'Failed to load this file')).toContainText(UNREACHABLE);
        linking.expectUnused();
      },
      shown: () => expect(viewer.getByRole('region', { name: 'Page 1 of 1' })).toContainText('Dear colleague'),
    },
  };
};
