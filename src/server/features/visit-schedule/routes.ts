import * as contract from '#contract/visit-schedule.ts';
import { allows, type StudySite } from '#domain/access/permissions.ts';
import { writeCsv } from '#domain/platform/csv.ts';
import { MAX_OVERVIEW_EXPORT_ROWS } from '#domain/visits/overview.ts';
import { MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { readGroups } from '../groups/store.ts';
import { todayFor } from '../participants/store.ts';
import { readPlan } from '../visits/plan-store.ts';
import { countPeople, findPeople } from './people.ts';

const OF_A_VISIT = [
  'encounterStatus',
  'windowStatus',
  'targetDate',
  'earliestDate',
  'latestDate',
  'start',
  'actualDate',
] as const;
const HEADER = ['subjectId', 'name', 'participation', 'groups', 'visit', ...OF_A_VISIT, 'daysEarly', 'daysLate'];

const csvRowsOf = ({
  subjectId,
  participantName,
  state,
  hasLeft,
  groups,
  encounters,
}: contract.OverviewPerson): string[][] =>
  encounters.map((encounter) => [
    subjectId ?? '',
    participantName ?? '',
    state ?? (hasLeft ? 'left' : 'onStudy'),
    groups.join('; '),
    encounter.name ?? '',
    ...OF_A_VISIT.map((column) => encounter[column] ?? ''),
    ...[-encounter.daysOutsideWindow, encounter.daysOutsideWindow].map((days) => (days > 0 ? String(days) : '')),
  ]);

function auditSeen(
  { audit }: RequestScope,
  action: 'list' | 'export',
  { studyId, siteId }: StudySite,
  people: contract.OverviewPerson[],
): void {
  const seenParticipantIds = people.map(({ participantId }) => participantId);
  audit({ action, recordType: 'visit_schedule', studyId, siteId, seenParticipantIds });
}

export const visitScheduleRoutes: Route[] = [
  route(contract.searchVisitSchedule, async (scope, { params, body }) => {
    const selection = { ...body, ...params };
    const content = await findPeople(scope, selection, body);
    auditSeen(scope, 'list', params, content);
    return {
      visits: await readPlan(scope.sql, params.studyId),
      groups: allows(scope.member.grants, MAY_SEE_CONDUCT, params) ? await readGroups(scope.sql, params.studyId) : [],
      people: { content, size: body.size, totalElements: await countPeople(scope, selection) },
    };
  }),

  route(contract.exportVisitSchedule, async (scope, { params, body }) => {
    const selection = { ...body, ...params };
    const visitCount = body.visitId ? 1 : (await readPlan(scope.sql, params.studyId)).length;
    if ((await countPeople(scope, selection)) * visitCount > MAX_OVERVIEW_EXPORT_ROWS)
      throw new Problem(422, 'TooManyRows', { max: MAX_OVERVIEW_EXPORT_ROWS });
    const people = await findPeople(scope, selection, { page: 0, size: MAX_OVERVIEW_EXPORT_ROWS });
    auditSeen(scope, 'export', params, people);
    return {
      fileName: `visit-schedule-${todayFor(scope.member)}.csv`,
      content: writeCsv([HEADER, ...people.flatMap(csvRowsOf)]),
    };
  }),
];
