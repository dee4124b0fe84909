import * as z from 'zod';
import { storedDefinition } from '../forms/definition.ts';
import { FORM_TYPES } from '../forms/form.ts';

export const SUBMISSION_STATES = ['draft', 'submitted', 'issue', 'completed', 'unassigned'] as const;
export type SubmissionState = (typeof SUBMISSION_STATES)[number];

export const QUERY_STATES = ['open', 'answered', 'closed'] as const;
export type QueryState = (typeof QUERY_STATES)[number];

/** Whose permission governs a submission: SCREENING's or STUDY_CONDUCT's. */
export const PURPOSES = ['screening', 'conduct'] as const;
export type Purpose = (typeof PURPOSES)[number];

export const MAX_CHANGE_REASON_LENGTH = 500;
export const MAX_QUERY_MESSAGE_LENGTH = 2000;
export const MAX_QUERIES_PER_SUBMISSION = 500;
export const MAX_QUERY_MESSAGES = 100;
export const MAX_SUBMISSIONS_PER_CARD = 5000;

const text = z.string().nullable();
export const answersSchema = z.record(z.string(), z.unknown());

/** One form of one person, as a list shows it. */
export const assignmentSchema = z.object({
  submissionId: z.string(),
  version: z.number(),
  cardId: z.string(),
  participantId: z.string(),
  studyId: z.string(),
  siteId: z.string(),
  subjectId: text,
  /** Null while a restricted profile is locked. */
  participantName: text,
  formId: z.string(),
  formName: z.string(),
  formType: z.enum(FORM_TYPES),
  formVersionId: z.string(),
  formVersion: z.string(),
  /** The person's encounter that it belongs to. */
  visitId: text,
  visitName: text,
  occurrence: z.number(),
  purpose: z.enum(PURPOSES),
  state: z.enum(SUBMISSION_STATES),
  /** The state in capitals. */
  status: z.string(),
  hasAnswers: z.boolean(),
  dueOn: text,
  isOverdue: z.boolean(),
  submittedAt: text,
  submittedBy: text,
  completedOn: text,
  completedBy: text,
  /** Queries that are open or answered. */
  unresolvedQueries: z.number(),
  /** It has a signature that no change has superseded. */
  isSigned: z.boolean(),
  /** Its study is archived, so nothing can change. */
  isFrozen: z.boolean(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

const querySchema = z.object({
  queryId: z.string(),
  version: z.number(),
  /** The question's database name, or null for the form as a whole. */
  name: text,
  state: z.enum(QUERY_STATES),
  /** Oldest first. */
  messages: z.array(
    z.object({ event: z.enum(['open', 'answer', 'close', 'reopen']), message: text, by: text, at: z.string() }),
  ),
});
export type DataQuery = z.infer<typeof querySchema>;

export const eligibilitySchema = z.object({
  /** The kind of board status that the answers point to. Null until they decide it. */
  suggestion: z.enum(['potentiallyEligible', 'potentiallyIneligible']).nullable(),
  /** Database names of the questions that have a correct answer and are shown. */
  met: z.array(z.string()),
  unmet: z.array(z.string()),
  unanswered: z.array(z.string()),
});
export type Eligibility = z.infer<typeof eligibilitySchema>;

/** What every write answers with. */
export const submissionSchema = assignmentSchema.extend({
  answers: answersSchema,
  /** Null if the form has no correct answers. */
  eligibility: eligibilitySchema.nullable(),
  queries: z.array(querySchema),
  /** What an investigator signs: the SHA-256 of the submission's id, its version's integrity key and its answers. */
  contentHash: z.string(),
  /** Newest first. */
  signatures: z.array(
    z.object({
      signerId: z.string(),
      signerName: z.string(),
      signedAt: z.string(),
      meaning: z.literal('signSubmission'),
      contentHash: z.string(),
      supersededAt: text,
    }),
  ),
  /** Each step of its lifecycle, oldest first. */
  steps: z.array(z.object({ state: z.enum(SUBMISSION_STATES), by: text, at: z.string(), reason: text })),
});
export type Submission = z.infer<typeof submissionSchema>;

export const formContextSchema = z.object({ today: z.string(), priorAnswers: answersSchema });

/** With all that is needed to show it. */
export const openSubmissionSchema = submissionSchema.extend({
  json: storedDefinition,
  context: formContextSchema,
  studyName: z.string(),
  siteName: z.string(),
});
export type OpenSubmission = z.infer<typeof openSubmissionSchema>;

export const answerChangeSchema = z.object({
  name: z.string(),
  before: z.unknown(),
  after: z.unknown(),
  by: text,
  at: z.string(),
  reason: text,
});
export type AnswerChange = z.infer<typeof answerChangeSchema>;
