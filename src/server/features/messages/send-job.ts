import type { Updateable } from 'kysely';
import type { Channel } from '#domain/digital/invite.ts';
import {
  maskAddress,
  reasonToWithhold,
  type DeliveryStatus,
  type ParticipantMessage,
} from '#domain/messages/message.ts';
import { sendByTwilio } from '#server/adapters/sms/twilio.ts';
import { asOrganisation } from '#server/platform/access/member.ts';
import type { Sql, Tables } from '#server/platform/database/tables.ts';
import type { Job } from '#server/platform/job-queue.ts';
import type { Server } from '#server/platform/platform.ts';
import { deliverMail, RETRIES, storableError } from '../mail/deliver.ts';
import { keepInOutbox } from '../mail/queue-mail.ts';
import { issueLink } from '../portal/links.ts';
import { lockQueuedMessage, type QueuedMessage } from './queued.ts';
import { PAGE_OF, writeMessage } from './write.ts';

type Outcome = Updateable<Tables['participantMessages']>;
type Letter = QueuedMessage & Record<'to' | 'subject' | 'text', string>;

export const canSend = ({ settings }: Server, channel: Channel): boolean =>
  (channel === 'SMS' ? settings.TWILIO_ACCOUNT_SID : settings.SMTP_URL) !== undefined;

/** A text is stored as unconfirmed while Twilio is being asked. Only once the wait has run out is that so. */
export function statusOf(
  { settings }: Server,
  { status, sentAt }: Pick<ParticipantMessage, 'status' | 'sentAt'>,
): DeliveryStatus {
  const isAwaited = sentAt !== null && Date.now() - Date.parse(sentAt) < 2 * settings.TWILIO_TIMEOUT_SECONDS * 1000;
  return status === 'unconfirmed' && isAwaited ? 'queued' : status;
}

async function record(sql: Sql, id: string, outcome: Outcome): Promise<undefined> {
  await sql.updateTable('participantMessages').set(outcome).where('id', '=', id).execute();
}

/** Every try asks again whether the message may go. It answers with nothing when there is no more to do. */
async function prepare(sql: Sql, server: Server, id: string): Promise<Letter | undefined> {
  const message = await lockQueuedMessage(sql, id);
  if (!message) return undefined;
  const withheldBecause = reasonToWithhold(message);
  if (withheldBecause) return record(sql, id, { status: 'withheld', withheldBecause, lastError: null });
  const link = await issueLink({ sql, server }, message.inviteId, PAGE_OF[message.kind]);
  const letter = { ...message, ...writeMessage(message, link), to: message.address ?? '' };
  if (!canSend(server, message.channel)) {
    // The outbox is read by people who may not see this person.
    const to = server.isDemo ? letter.to : maskAddress(letter.to);
    const outboxId = await keepInOutbox({ sql, server }, { ...letter, to, secretLink: link });
    return record(sql, id, { status: 'outbox', outboxId });
  }
  // After a crash from here on, mail goes again under the same Message-ID. A text has no such id, so it does not.
  const handedOver: Outcome = { status: 'unconfirmed', sentAt: new Date().toISOString(), lastError: null };
  await record(sql, id, { attempts: message.attempts + 1, ...(message.channel === 'SMS' && handedOver) });
  return letter;
}

async function deliver(server: Server, letter: Letter, isLastTry: boolean): Promise<Outcome> {
  const sent: Outcome = { status: 'sent', sentAt: new Date().toISOString(), lastError: null };
  const failed = (cause: string, isPermanent: boolean): Outcome => ({
    status: isPermanent || isLastTry ? 'failed' : 'queued',
    lastError: storableError(cause.replaceAll(letter.to, () => maskAddress(letter.to))),
  });
  if (letter.channel === 'EMAIL') {
    const mail = { ...letter, sender: letter.organisation };
    const failure = await deliverMail(server, server.settings.SMTP_URL ?? '', mail);
    return failure ? failed(failure.error.message, failure.isPermanent) : sent;
  }
  const outcome = await sendByTwilio(server.settings, letter.to, letter.text);
  switch (outcome.result) {
    case 'taken':
      return sent;
    case 'repliedStop':
      return { status: 'withheld', withheldBecause: 'repliedStop', lastError: null };
    case 'unanswered':
      return { status: 'unconfirmed', lastError: outcome.cause };
    case 'busy':
    case 'refused':
      return failed(outcome.cause, outcome.result === 'refused');
  }
}

export const sendMessageJob: Job = {
  name: 'send-participant-message',
  retries: (settings) => ({ limit: RETRIES, firstAfterSeconds: settings.MAIL_RETRY_SECONDS }),
  run: async (platform, { orgId, recordId }, isLastTry) => {
    const inTransaction = <Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> =>
      asOrganisation(platform.database, orgId, 'sendParticipantMessage', work);
    const letter = await inTransaction((sql) => prepare(sql, platform, recordId));
    if (!letter) return;
    const outcome = await deliver(platform, letter, isLastTry);
    await inTransaction((sql) => record(sql, recordId, { sentAt: null, ...outcome }));
    if (outcome.status === 'queued') throw new Error('The message was not taken.');
  },
};
