import { sql as raw } from 'kysely';
import { getAbilities, getDeployment, getHealth, getMe, getReadiness } from '#contract/session.ts';
import { uniteAbilities } from '#domain/access/abilities.ts';
import { inOrganisation, rolesGoverning, type Grants } from '#domain/access/permissions.ts';
import { browserSettings } from '#server/adapters/identity/browser-settings.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { VERSION } from '#server/platform/version.ts';

export const sessionRoutes: Route[] = [
  route(getHealth, async ({ database }) => {
    await database.execute('select 1');
    return { status: 'ok' as const, version: VERSION };
  }),

  // It waits on nothing, so a busy node is not taken for a dead one. The link is tried every second.
  route(getReadiness, ({ node, stopping }) => {
    if (stopping.aborted || !node.isLinked) throw new Problem(503, 'NotReady');
    return { status: 'ready' as const };
  }),

  route(getDeployment, (platform) => ({
    authentication: browserSettings(platform),
    domain: {
      publicUrl: platform.publicUrl,
      idleMinutes: platform.settings.IDLE_MINUTES,
      idleWarningMinutes: platform.settings.IDLE_WARNING_MINUTES,
      supportUrl: platform.settings.SUPPORT_URL ?? null,
      postLogoutUrl: platform.settings.POST_LOGOUT_URL ?? null,
      analytics: platform.settings.ANALYTICS_URL
        ? {
            url: platform.settings.ANALYTICS_URL,
            site: platform.settings.ANALYTICS_SITE ?? new URL(platform.publicUrl).hostname,
          }
        : null,
      isDemo: platform.isDemo,
      serverVersion: VERSION,
    },
  })),

  route(getMe, async ({ sql, member }) => {
    const user = await sql
      .selectFrom('users')
      .innerJoin('roles', 'roles.id', 'users.roleId')
      .select(['email', 'firstName', 'lastName', 'roles.name as roleName'])
      .where('users.id', '=', member.userId)
      .executeTakeFirstOrThrow();
    const { rows: organisations } = await raw<{
      orgId: string;
      name: string;
    }>`select * from my_organisations()`.execute(sql);
    return { ...member, ...user, fullName: `${user.firstName} ${user.lastName}`, organisations };
  }),

  route(getAbilities, async ({ sql, member }, { params: { userId } }) => {
    if (userId !== member.userId) requirePermission(member, inOrganisation('ADMIN_USERS:VIEW'));
    const user = await sql
      .selectFrom('users')
      .select(raw<Grants>`grants_of(users)`.as('grants'))
      .where('id', '=', userId)
      .executeTakeFirst();
    return uniteAbilities(rolesGoverning(found(user).grants, 'anyRole'));
  }),
];
