import * as z from 'zod';
import { CONSENT_STATUSES } from '../consent/consent.ts';
import { contactSchema } from '../contacts/contact.ts';
import { DCT_STATUSES, INVITE_STATES } from '../digital/invite.ts';
import { encounterSchema } from '../visits/encounter.ts';
import { PARTICIPATION_STATES } from '../visits/participation.ts';
import { ENROLMENT_STATES } from './enrolment.ts';
import { FAILURE_CODES } from './failure-codes.ts';
import { columnSchema, optionSchema } from './options.ts';

const text = z.string().nullable();

const contactType = z.enum(['PHONE', 'SMS', 'EMAIL']).nullable();

const conductSchema = z.object({
  /** The site's. */
  today: z.string(),
  enrolledOn: z.string(),
  endedOn: text,
  endReason: text,
  tags: z.array(z.string()),
  groups: z.array(z.string()),
  /** These are withheld for someone who may not be contacted. */
  primaryMobile: text,
  email: text,
  preferredContactType: contactType,
  /** The visit of the card's column, or in the first column the first without an outcome. */
  visit: encounterSchema.nullable(),
  /** The first visit without an outcome, from the card's column on. The card cannot pass it. */
  openVisitId: text,
  /** The first few, by due date. */
  formsDue: z.array(z.object({ submissionId: z.string(), formName: z.string(), dueOn: text })),
  formsDueCount: z.number(),
});
export type Conduct = z.infer<typeof conductSchema>;

export const cardSchema = z.object({
  cardId: z.string(),
  version: z.number(),
  participantId: z.string(),
  studyId: z.string(),
  siteId: z.string(),
  state: z.enum(ENROLMENT_STATES),
  previousState: z.enum(ENROLMENT_STATES).nullable(),
  /** Null until enrolment. */
  participationState: z.enum(PARTICIPATION_STATES).nullable(),
  /** The caller's own mark. */
  isFavourite: z.boolean(),
  /** Only on the conduct board, where `stage`, `stageEnteredAt`, `status` and `isFrozen` are that board's too. */
  conduct: conductSchema.optional(),
  /** The card's column. */
  stage: optionSchema,
  stageEnteredAt: z.string(),
  status: optionSchema,
  /** The screening number. */
  subjectId: text,
  /** The site's calendar date. */
  addedDate: z.string(),
  registrationSource: optionSchema.nullable(),
  screeningFailure: z.boolean(),
  screeningFailureCode: z.enum(FAILURE_CODES).nullable(),
  screeningFailureReason: text,
  notEnrolledReason: optionSchema.nullable(),
  notEnrolledNote: text,
  /** It cannot move: its state is final, or its study is archived. */
  isFrozen: z.boolean(),
  /** A restricted profile that is still locked: the name and every detail of the person are withheld. */
  redacted: z.boolean(),
  name: text,
  age: z.number().nullable(),
  incomplete: z.boolean(),
  deceased: z.boolean(),
  doNotContact: z.boolean(),
  signedAgreementToContact: z.boolean(),
  owner: z.object({ userId: z.string(), name: z.string() }).nullable(),
  /** The latest with this person, about any study, on the site's calendar. */
  lastContact: contactSchema.extend({ date: z.string() }).nullable(),
  callBackOn: text,
  nextVisitDate: text,
  requiresAttention: z.object({ title: z.string(), status: z.string() }).nullable().default(null),
  /** These two are null outside a digital study. The second is the invitation's state. */
  dctStatus: z.enum(DCT_STATUSES).nullable().default(null),
  subStatus: z.enum(INVITE_STATES).nullable().default(null),
  /** Null if the study requires no consent and none is on record. */
  consentStatus: z.enum(CONSENT_STATUSES).nullable().default(null),
  /** A consent is in force, though it may be due for renewal. */
  informedConsent: z.boolean().default(false),
  /** What keeps the person from being enrolled. */
  lacksConsent: z.boolean().default(false),
  stepProperty: text.default(null),
});
export type Card = z.infer<typeof cardSchema>;

/** What a recruiter needs in order to call someone. Null for a restricted profile. */
const candidateSchema = z.object({
  dob: text,
  primaryMobile: text,
  email: text,
  preferredContactType: contactType,
  city: text,
  conditions: z.array(z.object({ displayName: z.string() })),
  tags: z.array(z.string()),
  missingFields: z.array(z.string()),
});

export const cardDetailsSchema = cardSchema.extend({ candidate: candidateSchema.nullable() });
export type CardDetails = z.infer<typeof cardDetailsSchema>;

export const boardSchema = z.object({
  archived: z.boolean(),
  statuses: z.array(optionSchema),
  sources: z.array(optionSchema),
  notEnrolledReasons: z.array(optionSchema),
  /** Each holds one page of its cards, the latest arrival first. */
  columns: z.array(
    columnSchema.extend({
      state: z.enum(ENROLMENT_STATES),
      content: z.array(cardSchema),
      totalElements: z.number(),
      size: z.number(),
    }),
  ),
});
export type Board = z.infer<typeof boardSchema>;
