import * as lists from '#contract/studies.ts';
import * as editing from '#contract/study-editing.ts';
import * as sites from '#contract/study-sites.ts';
import * as staff from '#contract/study-staff.ts';
import { allows, atStudySite } from '#domain/access/permissions.ts';
import { MAY_RETIRE_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_EXPORT_ROWS } from '#domain/studies/limits.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { withNotificationCounts } from '../notifications/summary.ts';
import { todayFor } from '../participants/store.ts';
import { createStudy, editStudy, hideStudy } from './edit.ts';
import { listOwnStudies, studiesCsv, summariseStudies } from './list.ts';
import { publicStudyRoutes } from './public-routes.ts';
import { readSetupProgress } from './setup-progress.ts';
import { addSites, editSiteContact, removeSites } from './sites.ts';
import { readStaff, removeStaff, setStaff } from './staff.ts';
import { advanceSite, advanceStudy, siteOf } from './status.ts';
import { listLabels, lockStudy, readStudy, readVisibleStudy } from './store.ts';

const listRoutes: Route[] = [
  route(lists.listMyStudies, async (scope, { query }) => {
    const studies = await listOwnStudies(scope, query);
    return query.appendNotificationCount ? withNotificationCounts(scope, studies) : studies;
  }),
  route(lists.listAllStudies, (scope, { query }) => summariseStudies(scope, query, 'all')),
  route(lists.exportStudies, async (scope, { query }) => {
    const { content, totalElements } = await summariseStudies(
      scope,
      { ...query, page: 0, size: MAX_EXPORT_ROWS },
      'all',
    );
    if (totalElements > MAX_EXPORT_ROWS) throw new Problem(422, 'ExportTooLarge', { max: MAX_EXPORT_ROWS });
    scope.audit({ action: 'export', recordType: 'studies' });
    return { fileName: `studies-${todayFor(scope.member)}.csv`, content: studiesCsv(content) };
  }),
  route(lists.getPortfolio, (scope, { query }) =>
    summariseStudies(scope, query, allows(scope.member.grants, MAY_VIEW_STUDIES) ? 'all' : 'mine'),
  ),
  route(lists.getSitePortfolio, (scope, { params: { siteId }, query }) => {
    const place = scope.member.grants.studySites.find((own) => own.siteId === siteId);
    requirePermission(scope.member, atStudySite(), place);
    return summariseStudies(scope, { ...query, siteId }, 'mine');
  }),
  route(lists.getSetupProgress, ({ sql }) => readSetupProgress(sql)),
  route(editing.listStudyTags, ({ sql }) => listLabels(sql, 'studyTags')),
  route(editing.listSearchTags, ({ sql }) => listLabels(sql, 'searchTags')),
  route(editing.listInterventions, ({ sql }) => listLabels(sql, 'intervention')),
];

const recordRoutes: Route[] = [
  route(editing.getStudy, (scope, { params }) => readVisibleStudy(scope, params.studyId)),
  route(editing.getEligibility, (scope, { params }) => readVisibleStudy(scope, params.studyId)),
  route(editing.addStudy, ({ sql }, { body }) => createStudy(sql, body)),
  route(editing.updateStudy, async ({ sql }, { params, body: { version, reason, ...changes } }) => {
    if (reason) await giveReason(sql, reason);
    return editStudy(sql, params.studyId, version, changes);
  }),
  route(editing.updateEligibility, ({ sql }, { params, body: { version, ...changes } }) =>
    editStudy(sql, params.studyId, version, changes),
  ),
  route(editing.deleteStudy, async ({ sql }, { params }) => {
    await hideStudy(sql, params.studyId);
    return params;
  }),
  route(
    editing.changeStudyStatus,
    async ({ sql, member }, { params: { studyId }, body: { event, version, reason } }) => {
      if (event === 'archive' || event === 'reset') requirePermission(member, MAY_RETIRE_STUDIES);
      if (reason) await giveReason(sql, reason);
      await advanceStudy(sql, await lockStudy(sql, studyId), event, version);
      return readStudy(sql, studyId);
    },
  ),
];

const siteRoutes: Route[] = [
  route(sites.listStudySites, async ({ sql }, { params }) => (await readStudy(sql, params.studyId)).sites),
  route(sites.addStudySites, (scope, { params, body }) => addSites(scope, params.studyId, body.siteIds, body.addMe)),
  route(sites.removeStudySites, ({ sql }, { params, body }) => removeSites(sql, params.studyId, body.siteIds)),
  route(sites.getStudySiteContact, async ({ sql }, { params }) =>
    siteOf(await readStudy(sql, params.studyId), params.siteId),
  ),
  route(sites.updateStudySiteContact, ({ sql }, { params, body: { version, ...changes } }) =>
    editSiteContact(sql, params, version, changes),
  ),
  route(sites.closeSiteRecruitment, ({ sql }, { params, body }) =>
    advanceSite(sql, params, { ...body, event: 'close' }),
  ),
  route(sites.reopenSiteRecruitment, ({ sql }, { params, body }) =>
    advanceSite(sql, params, { ...body, event: 'reopen' }),
  ),
];

const staffRoutes: Route[] = [
  route(staff.listStudyStaff, async ({ sql }, { params }) =>
    readStaff(sql, (await readStudy(sql, params.studyId)).studyId),
  ),
  route(staff.setStudyStaff, (scope, { params, body }) => setStaff(scope, params.studyId, body)),
  route(staff.removeStudyStaff, ({ sql }, { params, body }) => removeStaff(sql, params.studyId, body)),
];

export const studyRoutes: Route[] = [
  ...listRoutes,
  ...recordRoutes,
  ...siteRoutes,
  ...staffRoutes,
  ...publicStudyRoutes,
];
