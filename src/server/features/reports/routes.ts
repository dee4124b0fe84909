import * as contract from '#contract/reports.ts';
import { allows } from '#domain/access/permissions.ts';
import {
  hasPeriod,
  hasPopulation,
  needsStudy,
  REPORT_TYPES,
  ruleFor,
  type ReportType,
} from '#domain/reports/report.ts';
import { requirePermission, type Member } from '#server/platform/access/member.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { readProjection } from './figures.ts';
import { demographics, topConditions } from './people-tallies.ts';
import { enrolment, portfolio, recruitment, siteStatus, sources, study } from './recruitment-tallies.ts';
import { lmsCompletion, users } from './staff-tallies.ts';
import type { View } from './subjects.ts';
import { listCounted, readTables, type Tally } from './tally.ts';

const TALLIES: Record<ReportType, (view: View) => Tally[]> = {
  recruitment,
  portfolio,
  study,
  demographics,
  enrolment,
  'recruitment-source': sources,
  'lms-completion': lmsCompletion,
  'site-status': siteStatus,
  users,
  'top-conditions': topConditions,
};

function viewOf(member: Member, name: string, query: contract.ReportQuery): View & { report: ReportType } {
  const report = found(REPORT_TYPES.find((type) => type === name));
  const { studyId, siteId } = query;
  const { from, to } = hasPeriod(report) ? query : {};
  const population = hasPopulation(report) ? query.population : undefined;
  requirePermission(member, ruleFor(report, population === 'database' ? 'organisation' : 'anyRole'));
  if (needsStudy(report) && !studyId) throw invalidInput([{ field: 'studyId', code: 'ReportNeedsStudy' }]);
  if (population === 'database' && studyId)
    throw invalidInput([{ field: 'population', code: 'ReportDatabaseHasNoStudy' }]);
  if (from && to && to < from) throw invalidInput([{ field: 'to', code: 'ReportEndsBeforeStart' }]);
  const places = member.grants.studySites
    .filter((place) => place.studyId === (studyId ?? place.studyId) && place.siteId === (siteId ?? place.siteId))
    .filter((place) => allows(member.grants, ruleFor(report, 'studySite'), place));
  // Zeros would read as "nobody was recruited there".
  if (places.length === 0 && (studyId ?? siteId)) throw new Problem(403, 'StudySiteForbiddenAccess');
  return { report, member, places, studyId, siteId, from, to, population };
}

export const reportRoutes: Route[] = [
  route(contract.getReport, async (scope, { params, query }) => {
    const view = viewOf(scope.member, params.report, query);
    const tables = await readTables(scope.sql, TALLIES[view.report](view));
    if (view.report !== 'recruitment' || !view.studyId) return { tables };
    return { tables, projection: await readProjection(scope, view.studyId, view.places.length) };
  }),

  route(contract.listReportPeople, async ({ sql, member, audit }, { params, body }) => {
    const view = viewOf(member, params.report, body);
    const page = await listCounted(sql, TALLIES[view.report](view), body);
    const seenParticipantIds = page.content.flatMap(({ participantId }) => participantId ?? []);
    audit({
      action: 'list',
      recordType: 'reports',
      studyId: view.studyId,
      siteId: view.siteId,
      seenParticipantIds,
      details: { report: view.report },
    });
    return page;
  }),
];
