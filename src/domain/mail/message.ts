import * as z from 'zod';

/** `outbox`: no mail server is configured, so it has gone nowhere. */
export const MAIL_STATUSES = ['outbox', 'queued', 'sent', 'failed'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** Stands for a link that would let its reader act as the recipient. */
export const HIDDEN_LINK = '[••••••••]';

export const messageSchema = z.object({
  messageId: z.string(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  hasHiddenLink: z.boolean(),
  /** An e-mail or a text message, which can be sent only from the person's card. */
  isForParticipant: z.boolean(),
  status: z.enum(MAIL_STATUSES),
  attempts: z.number(),
  lastError: z.string().nullable(),
  createdAt: z.string(),
  sentAt: z.string().nullable(),
});
export type Message = z.infer<typeof messageSchema>;
