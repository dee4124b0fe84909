import { sql as raw } from 'kysely';
import { issueToken } from '../features/accounts/links.ts';
import { idOf, type ProvisionedOrganisation } from '../features/organisation/provision.ts';
import { insertInvited } from '../features/users/invite.ts';
import { moveUser } from '../features/users/status.ts';
import type { Sql } from '../platform/database/tables.ts';

const NEWCOMERS = [
  { firstName: 'Nadia', lastName: 'Côté', role: 'Coordinator', site: 'MTL', story: 'invited' },
  { firstName: 'Omar', lastName: 'Diallo', role: 'Recruiter', site: 'TOR', story: 'expired' },
  { firstName: 'Priya', lastName: 'Raman', role: 'Medical Reviewer', site: 'HFX', story: 'left' },
] as const;

/** Staff in every status, beside the demo's accounts. None of them has a password. */
export async function seedStaff(sql: Sql, { orgId, roleIds, siteIds }: ProvisionedOrganisation): Promise<void> {
  await raw`insert into user_activity select id, org_id, now() - row_number() over (order by created_at) * interval '317 minutes'
    from users where org_id = ${orgId}`.execute(sql);
  for (const { role, site, story, ...name } of NEWCOMERS) {
    if (!(site in siteIds)) continue;
    const email = `${name.firstName.toLowerCase()}@demo.test`;
    const userId = await insertInvited(sql, {
      ...name,
      email,
      lmsRole: 'LEARNER',
      roleId: idOf(roleIds, role),
      homeSiteId: idOf(siteIds, site),
    });
    if (story === 'left') {
      await moveUser(sql, { userId, status: 'invited', hasJoined: false }, 'accept');
      await moveUser(sql, { userId, status: 'active', hasJoined: true }, 'deactivate');
    } else await issueToken(sql, userId, 'invitation');
    if (story === 'expired')
      await raw`update account_links set expires_at = now() - interval '2 days' where user_id = ${userId}`.execute(sql);
  }
}
