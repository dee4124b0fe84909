import * as contract from '#contract/accounts.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { requireFirstRun, runFirst } from './founding.ts';
import { isFederated } from './links.ts';
import { openLink } from './open-link.ts';
import { replacePassword, requestReset } from './passwords.ts';
import { redeemLink } from './redeem-link.ts';

export const accountRoutes: Route[] = [
  route(contract.readAccountLink, (platform, { body }) =>
    platform.database.transaction(({ sql }) => openLink(sql, platform, body.token)),
  ),
  route(contract.redeemAccountLink, redeemLink),

  route(contract.requestPasswordReset, async (platform, { body }) => {
    await requestReset(platform, body.email, body.language);
    return { isMailConfigured: Boolean(platform.settings.SMTP_URL) };
  }),

  route(contract.changePassword, (platform, { body }) => replacePassword(platform, body).then(() => ({}))),

  route(contract.readFirstRun, async (platform, { body }) => {
    await platform.database.transaction(({ sql }) => requireFirstRun(sql, platform, body.token));
    return { isFederated: isFederated(platform) };
  }),
  route(contract.finishFirstRun, runFirst),
];
