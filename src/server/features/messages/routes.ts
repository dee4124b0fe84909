import { sql as raw } from 'kysely';
import * as contract from '#contract/messages.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { mayRetry } from '#domain/messages/message.ts';
import { DEFAULT_REMINDERS } from '#domain/messages/reminders.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { reachCard } from '../digital/reach-card.ts';
import { requireDigital } from '../digital/store.ts';
import { requireOpenStudy } from '../forms/locked-form.ts';
import { canSend, sendMessageJob, statusOf } from './send-job.ts';

export const messageRoutes: Route[] = [
  route(contract.listParticipantMessages, async (scope, { params, query: { page, size } }) => {
    const { cardId } = await reachCard(scope, params, MAY_SEE_CARDS);
    scope.audit({ action: 'view', recordType: 'participant_messages', ...params });
    const ofCard = scope.sql.selectFrom('participantMessages').where('cardId', '=', cardId);
    const { total } = await ofCard.select(raw<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
    const rows = await ofCard
      .selectAll()
      .orderBy('createdAt', 'desc')
      .limit(size)
      .offset(page * size)
      .execute();
    const content = rows.map((row) => ({
      ...row,
      deliveryId: row.id,
      status: statusOf(scope.server, row),
      canSend: canSend(scope.server, row.channel),
    }));
    return { content, totalElements: total, size };
  }),

  route(contract.retryParticipantMessage, async (scope, { params: { deliveryId, ...address } }) => {
    const { sql, server, member } = scope;
    const { cardId } = await reachCard(scope, address, MAY_INVITE, true);
    const message = sql.selectFrom('participantMessages').where('id', '=', deliveryId).where('cardId', '=', cardId);
    const { channel, ...stored } = found(
      await message.select(['status', 'sentAt', 'channel']).forUpdate().executeTakeFirst(),
    );
    if (!mayRetry(statusOf(server, stored))) throw new Problem(409, 'MessageNotRetriable');
    if (!canSend(server, channel)) throw new Problem(409, channel === 'SMS' ? 'SmsNotConfigured' : 'MailNotConfigured');
    await sql
      .updateTable('participantMessages')
      .set({ status: 'queued', lastError: null, sentAt: null })
      .where('id', '=', deliveryId)
      .execute();
    await server.jobs.add(sql, sendMessageJob, { orgId: member.orgId, recordId: deliveryId });
    return null;
  }),

  route(contract.getReminders, async ({ sql, server }, { params: { studyId } }) => {
    await requireDigital(sql, studyId);
    const stored = await sql
      .selectFrom('reminderSettings')
      .selectAll()
      .where('studyId', '=', studyId)
      .executeTakeFirst();
    return {
      ...(stored ?? { ...DEFAULT_REMINDERS, version: 1 }),
      canSendEmail: canSend(server, 'EMAIL'),
      canSendSms: canSend(server, 'SMS'),
    };
  }),

  route(contract.editReminders, async ({ sql }, { params: { studyId }, body: { version, ...edits } }) => {
    await requireDigital(sql, studyId);
    await requireOpenStudy(sql, studyId);
    await sql
      .insertInto('reminderSettings')
      .values({ ...DEFAULT_REMINDERS, studyId })
      .onConflict((on) => on.doNothing())
      .execute();
    const stored = sql.selectFrom('reminderSettings').selectAll().where('studyId', '=', studyId);
    const current = await stored.forUpdate().executeTakeFirstOrThrow();
    const changes = await mergeEdit(sql, current.id, current, version, edits);
    if (Object.keys(changes).length === 0) return current;
    return sql
      .updateTable('reminderSettings')
      .set({ ...changes, version: current.version + 1 })
      .where('id', '=', current.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  }),
];
