import * as z from 'zod';

export const CATEGORIES = ['NEW_PARTICIPANT', 'PARTICIPANT_REQUESTED_VISIT', 'FORM_ALERT'] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_OF = {
  NEW_PARTICIPANT: 'NEW_PARTICIPANT',
  PARTICIPANT_ENROLLED: 'NEW_PARTICIPANT',
  COMPLETED_MOBILE_APP_REGISTRATION: 'NEW_PARTICIPANT',
  SIGNED_CONSENT: 'NEW_PARTICIPANT',
  DECLINED_CONSENT: 'NEW_PARTICIPANT',
  PARTICIPANT_WAITING: 'PARTICIPANT_REQUESTED_VISIT',
  PARTICIPANT_REQUESTED_VISIT: 'PARTICIPANT_REQUESTED_VISIT',
  VISIT_COMPLETED: 'PARTICIPANT_REQUESTED_VISIT',
  MISSED_VISIT: 'PARTICIPANT_REQUESTED_VISIT',
  QUERY_OPENED: 'FORM_ALERT',
  QUERY_ANSWERED: 'FORM_ALERT',
  EPRO_SUBMITTED: 'FORM_ALERT',
  EPRO_NOT_SUBMITTED: 'FORM_ALERT',
} as const satisfies Record<string, Category>;
export type Topic = keyof typeof CATEGORY_OF;
export const TOPICS = Object.keys(CATEGORY_OF) as [Topic, ...Topic[]];

export const KEEP_DAYS = 180;
/** More people than this, added to one board at once, make a single notification. */
export const MAX_ANNOUNCED_SINGLY = 5;
export const MAX_MARKED_AT_ONCE = 1000;
export const MAX_UNPAGED = 200;

export const DIGEST_FREQUENCIES = ['OFF', 'DAILY', 'WEEKLY', 'MONTHLY'] as const;
export type DigestFrequency = (typeof DIGEST_FREQUENCIES)[number];
/** On the clocks of the person's home site. */
export const DIGEST_HOUR = 7;

const text = z.string().nullable();

export const notificationSchema = z.object({
  id: z.string(),
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  siteName: z.string(),
  category: z.enum(CATEGORIES),
  topic: z.enum(TOPICS),
  /** Where it leads. */
  action: z.enum(['OPEN_BOARD', 'OPEN_CARD', 'OPEN_SCHEDULE', 'OPEN_FORM']),
  read: z.boolean(),
  createdAt: z.string(),
  /** Null when no member of staff did it. */
  actorName: text,
  /** Above 1, it has no card or participant. */
  people: z.number(),
  cardId: text,
  isEnrolled: z.boolean(),
  participantId: text,
  subjectId: text,
  /** Null while a restricted profile is locked. */
  participantName: text,
  encounterId: text,
  visitName: text,
  submissionId: text,
  formName: text,
});
export type Notification = z.infer<typeof notificationSchema>;
