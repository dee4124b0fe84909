import { expect } from '../../support/browser.ts';
import { button } from '../../support/participant-form.ts';
import type { DriverFactory } from './driver.ts';

/** By sample: the state of "Move a card" that the step leads to. */
const LEADS_TO: Record<string, string> = {
  '"Move the card"': 'checking',
  '"the role may not"': 'refused',
  '"it is an enrolment"': 'confirmingEnrolment',
};

export const simulation: DriverFactory = ({ page, tenant, open }) => {
  const lit = page.getByRole('region', { name: /^Chart\./ }).locator('[data-active]');
  const trail = page.getByRole('list', { name: 'Steps taken' }).getByRole('listitem');
  const choices = page.getByRole('button', { name: '→' });
  const choice = (sample: string) => choices.filter({ hasText: sample.replaceAll('"', '') });
  let reached: string[] = [];

  async function expectWalk(hasEnded: boolean) {
    await expect(lit).toHaveAttribute('data-state', reached.at(-1) ?? 'idle');
    await expect(trail).toHaveCount(reached.length);
    await expect(page.getByText('The workflow has ended.')).toBeVisible({ visible: hasEnded });
    await expect(choices.first()).toBeVisible({ visible: !hasEnded });
    for (const name of ['Step back', 'Restart'])
      await expect(button(page, name)).toBeEnabled({ enabled: reached.length > 0 });
  }

  return {
    starts: {
      'the Simulate tab of "Move a card" is open': async () => {
        // A recruiter may not see the charts.
        await tenant.sql(
          'update users set role_id = $1 where id = $2',
          tenant.roleIds.Analyst,
          tenant.recruiter.userId,
        );
        await open('/admin/workflows?workflow=cardMove&tab=simulate');
      },
    },
    events: {
      take: async ({ sample }) => {
        await choice(sample).click();
        reached.push(LEADS_TO[sample]!);
      },
      stepBack: async () => {
        await button(page, 'Step back').click();
        reached.pop();
      },
      restart: async () => {
        await button(page, 'Restart').click();
        reached = [];
      },
    },
    refusals: { take: ({ sample }) => expect(choice(sample)).toHaveCount(0) },
    calls: {},
    states: { atStart: () => expectWalk(false), underWay: () => expectWalk(false), ended: () => expectWalk(true) },
  };
};
