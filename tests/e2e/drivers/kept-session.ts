import type { Page } from '@playwright/test';
import { createTenant, signIn } from '../../support/browser.ts';
import type { Tenant } from '../../support/tenant.ts';

/** One password sign-in for each worker. Its account is the recruiter of every later organisation. */
let kept: { email: string; storage: [string, string][] } | undefined;

export const createTenantForKeptSession = () =>
  createTenant((plan) => {
    if (kept) plan.users.find(({ lastName }: any) => lastName === 'recruiter').email = kept.email;
  });

export async function openAsRecruiter(page: Page, { recruiter, orgId }: Tenant, address: string) {
  if (!kept) {
    await signIn(page, recruiter, address);
    kept = { email: recruiter.email, storage: await page.evaluate(() => Object.entries(sessionStorage)) };
    return;
  }
  await page.addInitScript(
    (entries) => {
      if (sessionStorage.length === 0) for (const [key, value] of entries) sessionStorage.setItem(key!, value!);
    },
    [...kept.storage, ['trialhead.orgId', orgId]],
  );
  await page.goto(`/crm${address}`);
}
