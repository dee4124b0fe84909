import type { Page } from '@playwright/test';
import { expect, signIn } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import { addPerson, PASSWORD } from '../../support/tenant.ts';
import { alert, UNREACHABLE, type DriverFactory } from './driver.ts';
import { Gate } from './gate.ts';

const REASON = 'She called about her visit';
const MESSAGES: Record<string, string> = {
  'has its window closed': 'The sign-in window was closed',
  'has its window blocked': 'Your browser blocked the sign-in window',
  'gets no answer': UNREACHABLE,
  'finds the signature used': 'This signature was already used',
};

export const signRecord: DriverFactory = ({ page, tenant }) => {
  const dialog = page.getByRole('dialog', { name: 'Unlock restricted participant' });
  const reason = dialog.getByRole('textbox', { name: 'Reason' });
  const requesting = new Gate(page, '**/signatures', 'POST');
  const signing = new Gate(page, '**/signatures/*', 'POST');
  const unlocking = new Gate(page, '**/unlock', 'POST');

  const openWindow = async (): Promise<Page> => {
    const [popup] = await Promise.all([page.waitForEvent('popup'), requesting.pass()]);
    await expect(popup.getByRole('heading', { name: 'Confirm that it is you' })).toBeVisible();
    return popup;
  };
  const expectLocked = () => expect(page.getByText('Bélanger')).toHaveCount(0);
  const expectBusy = async (gate: Gate, mayCancel: boolean) => {
    await gate.expectWaiting();
    await expect(button(dialog, 'Continue')).toBeDisabled();
    await expect(button(dialog, 'Cancel')).toBeEnabled({ enabled: mayCancel });
    await expectLocked();
  };

  return {
    starts: {
      'a restricted profile is opened': async () => {
        const { participantId } = await addPerson(tenant.coordinator, { restrictedProfile: true });
        await Promise.all([requesting, signing, unlocking].map((gate) => gate.shut()));
        // The provider needs its own session here, which the kept one lacks.
        await signIn(page, tenant.coordinator, `/participants/${participantId}`);
      },
    },
    events: {
      continue: async () => {
        await reason.fill(REASON);
        await button(dialog, 'Continue').click();
      },
      cancel: () =>
        button(dialog, 'Cancel')
          .click()
          .then(() => requesting.forget()),
    },
    refusals: {
      continue: async () => {
        await reason.fill('  ');
        await expect(button(dialog, 'Continue')).toBeDisabled();
      },
    },
    calls: {
      reauthenticate: {
        succeeds: async () => {
          const popup = await openWindow();
          await popup.getByLabel('Password').fill(PASSWORD);
          await button(popup, 'Sign in').click({ noWaitAfter: true });
        },
        'has its window closed': async () => (await openWindow()).close(),
        'has its window blocked': async () => {
          await page.evaluate('{ const real = window.open; window.open = () => ((window.open = real), null); } 0');
          await requesting.pass();
        },
      },
      sign: { succeeds: () => signing.pass(), 'gets no answer': () => signing.drop() },
      act: {
        succeeds: () => unlocking.pass(),
        'finds the signature used': async () => {
          await tenant.sql('update signatures set used_at = now() where org_id = current_org()');
          await unlocking.pass();
        },
      },
    },
    states: {
      confirming: async (step) => {
        const message = step?.kind === 'call' && MESSAGES[step.sample];
        if (message) await expect(alert(page, message)).toBeVisible();
        if (message) await expect(reason).toHaveValue(REASON);
        await expect(reason).toBeEditable();
        await page.keyboard.press('Escape');
        await page.mouse.click(5, 5);
        await expect(dialog).toBeVisible();
        await expectLocked();
      },
      reauthenticating: async () => {
        await expect(dialog).toContainText('Sign in, in the window that opened');
        await expectBusy(requesting, true);
      },
      signing: () => expectBusy(signing, false),
      acting: () => expectBusy(unlocking, false),
      signed: async () => {
        await expect(page.getByRole('heading', { name: 'Marie Bélanger' })).toBeVisible();
        await expect(page.getByRole('note').filter({ hasText: 'Unlocked' })).toContainText(
          new RegExp(`Unlocked by Test coordinator.*Study-related access: ${REASON}`),
        );
      },
      cancelled: async () => {
        await expect(dialog).toBeHidden();
        await expect(button(page, 'Unlock')).toBeVisible();
        await expectLocked();
      },
    },
  };
};
