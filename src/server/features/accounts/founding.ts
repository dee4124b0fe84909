import { sql as raw } from 'kysely';
import type { finishFirstRun } from '#contract/accounts.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { freeSiteCode } from '#domain/sites/site.ts';
import type { Founding } from '#domain/users/founding.ts';
import { hashPassword } from '#server/adapters/identity/passwords.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { invalidInput, Problem } from '#server/platform/http/problem.ts';
import type { Input } from '#server/platform/http/route.ts';
import type { Platform, Storage } from '#server/platform/platform.ts';
import { idOf, provisionOrganisation } from '../organisation/provision.ts';
import { insertInvited } from '../users/invite.ts';
import { hashToken, newToken } from '#server/platform/access/tokens.ts';
import { isFederated, issueToken } from './links.ts';
import { openLink } from './open-link.ts';
import { spendLink } from './redeem-link.ts';

const FIRST_RUN_HASH = 'first-run.hash';

/** Needs the owner's transaction. Answers with the token of the administrator's invitation. */
export async function foundOrganisation(sql: Sql, founding: Founding): Promise<{ orgId: string; token: string }> {
  const { organisationName, siteName, timeZone, ...administrator } = founding;
  const code = freeSiteCode(siteName, []);
  const { orgId, roleIds, siteIds } = await provisionOrganisation(sql, {
    name: organisationName,
    sites: [{ code, name: siteName, timeZone }],
    studies: [],
    users: [],
  });
  const userId = await insertInvited(sql, {
    ...administrator,
    roleId: idOf(roleIds, 'Administrator'),
    homeSiteId: idOf(siteIds, code),
  });
  return { orgId, token: await issueToken(sql, userId, 'invitation') };
}

const hasOrganisation = async (sql: Sql): Promise<boolean> =>
  (await sql.selectFrom('organisations').select('id').limit(1).executeTakeFirst()) !== undefined;

/** On an empty database, a link that replaces that of the last start. */
export async function issueFirstRunLink({ database, secrets, publicUrl }: Platform): Promise<string | undefined> {
  if (await database.transaction(({ sql }) => hasOrganisation(sql))) return undefined;
  const token = newToken();
  await secrets.store.write(FIRST_RUN_HASH, hashToken(token));
  return `${publicUrl}/crm/first-run#${token}`;
}

export async function requireFirstRun(sql: Sql, { secrets }: Storage, token: string): Promise<void> {
  if (await hasOrganisation(sql)) throw new Problem(410, 'FirstRunOver');
  if ((await secrets.store.read(FIRST_RUN_HASH)) !== hashToken(token)) throw new Problem(404, 'FirstRunLinkUnknown');
}

export async function runFirst(
  platform: Platform,
  { body: { token, newPassword, ...founding } }: Input<typeof finishFirstRun>,
): Promise<OutputOf<typeof finishFirstRun>> {
  const { database } = platform;
  await database.transaction(({ sql }) => requireFirstRun(sql, platform, token));
  if (!newPassword && !isFederated(platform)) throw invalidInput([{ field: 'newPassword', code: 'Required' }]);
  const passwordHash = newPassword && !isFederated(platform) ? await hashPassword(newPassword) : undefined;
  return database.transaction(async ({ sql }) => {
    await raw`select pg_advisory_xact_lock(hashtext('trialhead.first-run'))`.execute(sql);
    await requireFirstRun(sql, platform, token);
    const { orgId, token: invitation } = await foundOrganisation(sql, founding);
    if (!passwordHash) return { orgId, invitationToken: invitation };
    await spendLink(sql, platform, invitation, await openLink(sql, platform, invitation), { passwordHash });
    return { orgId, invitationToken: null };
  });
}
