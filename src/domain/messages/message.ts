import * as z from 'zod';
import { CHANNELS } from '../digital/invite.ts';

export const MESSAGE_KINDS = [
  'invitation',
  'newLink',
  'reviewScheduled',
  'consentCopy',
  'reconsent',
  'diaryReminder',
  'formAssigned',
  'visitReminder',
  'requestAnswered',
] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

/**
 * `sent`: the mail server or Twilio took it. `outbox`: none is configured. `unconfirmed`: Twilio was asked and has not
 * answered, so another try could send it twice.
 */
export const DELIVERY_STATUSES = ['queued', 'sent', 'outbox', 'failed', 'unconfirmed', 'withheld'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];
export const mayRetry = (status: DeliveryStatus): boolean => ['outbox', 'failed', 'unconfirmed'].includes(status);

export const WITHHOLDING_REASONS = [
  'deceased',
  'doNotContact',
  'left',
  'optedOut',
  'repliedStop',
  'noAddress',
  'outdated',
] as const;
export type WithholdingReason = (typeof WITHHOLDING_REASONS)[number];

export interface SendingFacts {
  kind: MessageKind;
  address: string | null;
  deceased: boolean;
  doNotContact: boolean;
  hasLeft: boolean;
  hasOptedOut: boolean;
  /** What it would remind of is done, past or moved. */
  isOutdated: boolean;
}

export function reasonToWithhold(facts: SendingFacts): WithholdingReason | undefined {
  if (facts.deceased) return 'deceased';
  if (facts.doNotContact) return 'doNotContact';
  if (facts.hasLeft) return 'left';
  // The person asked for this one, and could not otherwise come back to change their mind.
  if (facts.hasOptedOut && facts.kind !== 'newLink') return 'optedOut';
  if (facts.isOutdated) return 'outdated';
  return facts.address ? undefined : 'noAddress';
}

/** Enough to tell two messages apart, for someone who may not see the person. */
export const maskAddress = (address: string): string =>
  address.includes('@') ? `${address.slice(0, 1)}•••@•••` : `•••${address.slice(-2)}`;

export const participantMessageSchema = z.object({
  deliveryId: z.string(),
  kind: z.enum(MESSAGE_KINDS),
  channel: z.enum(CHANNELS),
  status: z.enum(DELIVERY_STATUSES),
  withheldBecause: z.enum(WITHHOLDING_REASONS).nullable(),
  attempts: z.number(),
  lastError: z.string().nullable(),
  /** Its copy in the organisation's outbox. */
  outboxId: z.string().nullable(),
  /** Whether the server has a way to send by this channel. */
  canSend: z.boolean(),
  createdAt: z.string(),
  sentAt: z.string().nullable(),
});
export type ParticipantMessage = z.infer<typeof participantMessageSchema>;
