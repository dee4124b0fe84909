import * as z from 'zod';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAY_INVITE } from '#domain/consent/rights.ts';
import { MAY_SEE_SETUP, MAY_SET_UP } from '#domain/digital/rights.ts';
import { participantMessageSchema } from '#domain/messages/message.ts';
import { remindersSchema } from '#domain/messages/reminders.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { defineEndpoint } from './endpoint.ts';

const STUDY = '/org/:orgId/study/:studyId';
const MESSAGES = `${STUDY}/site/:siteId/participant/:participantId/messages`;
const versioned = remindersSchema.extend({ version: z.number() });
export type StoredReminders = z.infer<typeof versioned>;

export const listParticipantMessages = defineEndpoint({
  name: 'listParticipantMessages',
  summary: "A person's e-mails and text messages in a study, newest first, and what became of each",
  method: 'GET',
  path: MESSAGES,
  permission: MAY_SEE_CARDS,
  query: z.object(pagingFields),
  output: pageOf(participantMessageSchema),
});

export const retryParticipantMessage = defineEndpoint({
  name: 'retryParticipantMessage',
  summary: 'Queue a message that failed, was not confirmed, or stayed in the outbox. It gets a new link',
  method: 'POST',
  path: `${MESSAGES}/:deliveryId/send`,
  permission: MAY_INVITE,
  output: z.null(),
});

export const getReminders = defineEndpoint({
  name: 'getReminders',
  summary: "Which reminders a digital study's participants get, and when",
  method: 'GET',
  path: `${STUDY}/reminders`,
  permission: MAY_SEE_SETUP,
  output: versioned.extend({ canSendEmail: z.boolean(), canSendSms: z.boolean() }),
});

export const editReminders = defineEndpoint({
  name: 'editReminders',
  summary: 'Change the given settings',
  method: 'PATCH',
  path: `${STUDY}/reminders`,
  permission: MAY_SET_UP,
  body: remindersSchema.partial().extend({ version: z.int32().min(1) }),
  output: versioned,
});
