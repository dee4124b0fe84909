import { sql as raw, type RawBuilder } from 'kysely';
import * as counts from '#contract/notification-counts.ts';
import * as contract from '#contract/notifications.ts';
import { MAX_UNPAGED } from '#domain/notifications/notification.ts';
import type { Page } from '#domain/platform/paging.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import type { ServedChannel } from '#server/platform/stomp/subscription.ts';
import { readDigest, saveDigest } from './digests.ts';
import { announceCount } from './raise.ts';
import { countUnread, mark, matching, readNotifications } from './store.ts';
import { summarise } from './summary.ts';
import { readToSign } from './to-sign.ts';

function audited<Row extends { participantId: string | null }>(
  { audit }: RequestScope,
  recordType: string,
  page: Page<Row>,
): Page<Row> {
  const seenParticipantIds = [...new Set(page.content.flatMap(({ participantId }) => participantId ?? []))];
  if (seenParticipantIds.length > 0) audit({ action: 'list', recordType, seenParticipantIds });
  return page;
}

const list = async (scope: RequestScope, query: contract.NotificationQuery): ReturnType<typeof readNotifications> =>
  audited(scope, 'notifications', await readNotifications(scope, query));

async function markAndTell(
  scope: RequestScope,
  which: RawBuilder<unknown>,
  read: boolean,
): Promise<{ updated: number }> {
  const updated = await mark(scope, which, read);
  if (updated > 0) announceCount(scope, scope.member);
  return { updated };
}

export const servedCountChannel: ServedChannel = {
  ...counts.notificationCountChannel,
  read: async (scope): Promise<counts.CountNews> => ({ content: await countUnread(scope) }),
};

export const notificationRoutes: Route[] = [
  route(counts.countNotifications, async (scope) => {
    const count = await countUnread(scope);
    return { count, data: { count } };
  }),
  route(counts.getNotificationSummary, summarise),
  route(contract.listNotifications, (scope, { query }) => list(scope, query)),
  route(contract.pageStudyNotifications, (scope, { params: { studyId }, query }) => list(scope, { ...query, studyId })),
  route(
    contract.listStudyNotifications,
    async (scope, { params: { studyId }, query }) =>
      (await list(scope, { ...query, studyId, page: 0, size: MAX_UNPAGED })).content,
  ),
  route(contract.updateReadStatus, (scope, { params: { studyId }, body: { notificationIds, read = false } }) =>
    markAndTell(scope, raw`n.study_id = ${studyId} and n.id = any (${notificationIds}::uuid[])`, read),
  ),
  route(contract.markAllRead, (scope, { body }) => markAndTell(scope, matching(body), true)),
  route(contract.listItemsToSign, async (scope, { query }) =>
    audited(scope, 'submissions', await readToSign(scope, query)),
  ),
  route(contract.getDigest, readDigest),
  route(contract.setDigest, (scope, { body }) => saveDigest(scope, body)),
];
