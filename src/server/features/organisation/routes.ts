import * as contract from '#contract/organisation.ts';
import { getOrganisation } from '#contract/session.ts';
import { dateIn } from '#domain/platform/calendar-date.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { statementRoutes } from './consent-statements.ts';
import { feedbackRoutes } from './feedback.ts';
import { describeOrganisation, editOrganisation, replaceReleaseToggles } from './settings.ts';
import { readOrganisation } from './store.ts';
import { tooltipRoutes } from './tooltips.ts';
import { countUsage } from './usage.ts';

export const organisationRoutes: Route[] = [
  route(getOrganisation, async ({ sql, server }) =>
    describeOrganisation(await readOrganisation(sql), server.publicUrl),
  ),

  route(contract.updateOrganisation, async ({ sql, server: { publicUrl } }, { body }) =>
    describeOrganisation(await editOrganisation(sql, body, publicUrl), publicUrl),
  ),

  route(contract.releaseFeatures, async ({ sql, server }, { body }) =>
    describeOrganisation(await replaceReleaseToggles(sql, body.releaseToggles, body.version), server.publicUrl),
  ),

  route(contract.getUsage, ({ sql }) => countUsage(sql)),

  route(contract.exportUsage, async ({ sql, member, audit }) => {
    const usage = { organisation: (await readOrganisation(sql)).name, ...(await countUsage(sql)) };
    audit({ action: 'export', recordType: 'organisations', recordId: member.orgId });
    return {
      fileName: `usage-${dateIn(member.timeZone, new Date())}.csv`,
      content: writeCsv([Object.keys(usage), Object.values(usage).map(String)]),
    };
  }),

  ...tooltipRoutes,
  ...statementRoutes,
  ...feedbackRoutes,
];
