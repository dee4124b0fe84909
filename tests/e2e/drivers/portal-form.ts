import { expect } from '../../support/browser.ts';
import { keepingDiary } from '../../support/diaries.ts';
import { succeeded } from '../../support/http.ts';
import { button } from '../../support/participant-form.ts';
import { alert, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

export const portalForm: DriverFactory = ({ page, tenant }) => {
  const sending = new Gate(page, '**/api/p/forms/*', 'PUT');
  const hours = page.getByRole('textbox', { name: 'Hours slept' });
  const send = button(page, 'Send my answers');
  const expectStored = async (values: number[]) =>
    expect(await tenant.sql('select value from form_answers where org_id = current_org()')).toEqual(
      values.map((value) => ({ value })),
    );
  let diaryId: string;

  return {
    starts: {
      "a participant has answered today's diary": async () => {
        const { token, task, diary } = await keepingDiary(tenant);
        diaryId = diary.diaryId;
        await page.addInitScript((kept) => sessionStorage.setItem('trialhead.portal.token', kept), token);
        await sending.shut();
        await page.goto(`${tenant.url}/p/forms/${task.taskId}`);
        await hours.fill('7');
      },
    },
    events: { send: () => send.click() },
    calls: {
      sendAnswers: {
        succeeds: () => sending.pass(),
        'finds the diary stopped': async () => {
          await succeeded(tenant.admin.post(`~/study/${tenant.studyId}/diaries/${diaryId}/stop`));
          await sending.pass();
        },
        'gets no answer': () => sending.drop(),
      },
    },
    states: {
      filling: async (step) => {
        await expect(alert(page, 'Nothing you entered is lost')).toBeVisible({
          visible: step?.sample === 'gets no answer',
        });
        await expect(hours).toBeEditable();
        await expect(hours).toHaveValue('7');
        await expect(send).toBeEnabled();
      },
      sending: async () => {
        await sending.expectWaiting();
        await expect(send).toBeDisabled();
        await expect(hours).not.toBeEditable();
      },
      sent: async () => {
        await expect(page.getByText('Your study team has your answers.')).toBeVisible();
        await expectStored([7]);
      },
      refused: async () => {
        await expect(alert(page, 'can no longer be sent')).toBeVisible();
        await expect(hours).toHaveValue('7');
        await expect(send).toBeHidden();
        await expectStored([]);
      },
    },
  };
};
