import { getParticipantActivity, listAuditRecords } from '#contract/activity.ts';
import { inOrganisation } from '#domain/access/permissions.ts';
import { requirePermission } from '#server/platform/access/member.ts';
import { found } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { withNames } from './names.ts';
import { findAuditRecords, findNamedOptions, findSubject } from './store.ts';

export const activityRoutes: Route[] = [
  route(listAuditRecords, async (scope, { query }) => {
    const { participantId } = query;
    if (participantId) found(await findSubject(scope, participantId));
    else requirePermission(scope.member, inOrganisation('ADMIN_AUDIT:VIEW'));
    const page = await findAuditRecords(scope, query, false);
    const seenParticipantIds = [...new Set(page.content.flatMap((record) => record.participantId ?? []))];
    scope.audit({ action: 'list', recordType: 'audit_events', seenParticipantIds });
    return { ...page, content: await withNames(scope, page.content) };
  }),

  route(getParticipantActivity, async (scope, { query }) => {
    const { firstName, lastName } = found(await findSubject(scope, query.participantId));
    const { content, totalElements } = await findAuditRecords(scope, query, true);
    scope.audit({ action: 'list', recordType: 'audit_events', seenParticipantIds: [query.participantId] });
    const activityHistoryList = content.map((record) => ({
      ...record,
      time: record.eventTime,
      isInitialActivity: record.action === 'create' && record.recordType === 'participants',
    }));
    const options = await findNamedOptions(scope, content);
    return {
      activityHistoryList,
      options,
      totalElements,
      participantFirstName: firstName,
      participantLastName: lastName,
    };
  }),
];
