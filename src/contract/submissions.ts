import * as z from 'zod';
import { inAnyRole, inStudy } from '#domain/access/permissions.ts';
import { MAX_ATTACHMENT_MEGABYTES } from '#domain/files/documents.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { MAX_DATABASE_NAME_LENGTH } from '#domain/forms/limits.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { id, version } from '#domain/platform/values.ts';
import { ASSIGNING, onAnySubmission } from '#domain/submissions/rights.ts';
import {
  answerChangeSchema,
  answersSchema,
  MAX_CHANGE_REASON_LENGTH,
  MAX_QUERY_MESSAGE_LENGTH,
  openSubmissionSchema,
  submissionSchema,
} from '#domain/submissions/submission.ts';
import { storedFileSchema } from '#domain/files/stored-file.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const SUBMISSION = '/org/:orgId/submission/:submissionId';
const QUERY = `${SUBMISSION}/query/:queryId`;
export const changeReason = z.string().trim().min(1).max(MAX_CHANGE_REASON_LENGTH);
const message = z.string().trim().min(1).max(MAX_QUERY_MESSAGE_LENGTH);
const databaseName = z.string().min(1).max(MAX_DATABASE_NAME_LENGTH);

export const getSubmission = defineEndpoint({
  name: 'getSubmission',
  summary: "One person's form, with its definition, answers, queries and signatures",
  method: 'GET',
  path: SUBMISSION,
  permission: onAnySubmission('view'),
  output: openSubmissionSchema,
});

const answersChange = z.strictObject({
  version,
  /** Only those that changed. Null clears one. */
  answers: answersSchema,
  reason: changeReason.optional(),
  /** The version that was on screen. A form that is still blank moves to each newly approved one. */
  formVersionId: id.optional(),
});
export type AnswersChange = z.infer<typeof answersChange>;

export const saveAnswers = defineEndpoint({
  name: 'saveAnswers',
  summary:
    'Change answers. 409 `AnswersChanged`, with `fields` and `current`, if a colleague changed one of them since `version`. After submitting, it needs a `reason`, and the form must stay valid',
  method: 'PATCH',
  path: SUBMISSION,
  permission: onAnySubmission('fill'),
  body: answersChange,
  output: submissionSchema,
});

export const submitSubmission = defineEndpoint({
  name: 'submitSubmission',
  summary: 'Submit a draft. 400 lists each answer that stands in the way, by database name',
  method: 'POST',
  path: `${SUBMISSION}/submit`,
  permission: onAnySubmission('fill'),
  body: z.strictObject({ version }),
  output: submissionSchema,
});

export const completeSubmission = defineEndpoint({
  name: 'completeSubmission',
  summary: 'Complete and lock a submitted form',
  method: 'POST',
  path: `${SUBMISSION}/complete`,
  permission: onAnySubmission('review'),
  body: z.strictObject({ version }),
  output: submissionSchema,
});

export const unlockSubmission = defineEndpoint({
  name: 'unlockSubmission',
  summary: 'Unlock a completed form',
  method: 'POST',
  path: `${SUBMISSION}/unlock`,
  permission: onAnySubmission('review'),
  body: z.strictObject({ version, reason: changeReason }),
  output: submissionSchema,
});

export const signSubmission = defineEndpoint({
  name: 'signSubmission',
  summary: "Add the investigator's signature, whose meaning is `signSubmission`, of the present `contentHash`",
  method: 'POST',
  path: `${SUBMISSION}/sign`,
  permission: onAnySubmission('sign'),
  body: z.strictObject({ signature: z.string().min(1).max(200) }),
  output: submissionSchema,
});

export const unassignForm = defineEndpoint({
  name: 'unassignForm',
  summary: 'Take a form off a person. One that has answers needs a `reason`',
  method: 'POST',
  path: `${SUBMISSION}/unassign`,
  permission: inAnyRole(...ASSIGNING),
  body: z.strictObject({ version, reason: changeReason.optional() }),
  output: z.null(),
});

export const listAnswerChanges = defineEndpoint({
  name: 'listAnswerChanges',
  summary: 'The history of one answer, or of all, newest first',
  method: 'GET',
  path: `${SUBMISSION}/history`,
  permission: onAnySubmission('view'),
  query: z.object({ ...pagingFields, name: databaseName.optional() }),
  output: pageOf(answerChangeSchema),
});

export const addAnswerFile = defineEndpoint({
  name: 'addAnswerFile',
  summary: "Store a file by the rules of attachments. A file question's answer is then `[{ name, content: fileId }]`",
  method: 'POST',
  path: `${SUBMISSION}/file`,
  permission: onAnySubmission('fill'),
  upload: { maxBytes: MAX_ATTACHMENT_MEGABYTES * MEGABYTE, isKept: true },
  output: storedFileSchema,
  status: 201,
});

export const getAnswerFileLink = defineEndpoint({
  name: 'getAnswerFileLink',
  summary: "A five-minute link to an answer's file",
  method: 'GET',
  path: `${SUBMISSION}/file/:answerFileId/sas`,
  permission: onAnySubmission('view'),
  query: linkQuery,
  output: signedLinkSchema,
});

export const openQuery = defineEndpoint({
  name: 'openQuery',
  summary: 'Query an answer of a submitted form, or without `name` the whole form. The form becomes an ISSUE',
  method: 'POST',
  path: `${SUBMISSION}/query`,
  permission: onAnySubmission('review'),
  body: z.strictObject({ name: databaseName.nullish(), message }),
  output: submissionSchema,
  status: 201,
});

export const answerQuery = defineEndpoint({
  name: 'answerQuery',
  summary: "Answer a query. `version` is the query's",
  method: 'POST',
  path: `${QUERY}/answer`,
  permission: onAnySubmission('fill'),
  body: z.strictObject({ version, message }),
  output: submissionSchema,
});

export const closeQuery = defineEndpoint({
  name: 'closeQuery',
  summary: 'Close a query. With the last, the form is SUBMITTED again',
  method: 'POST',
  path: `${QUERY}/close`,
  permission: onAnySubmission('review'),
  body: z.strictObject({ version, message: message.optional() }),
  output: submissionSchema,
});

export const reopenQuery = defineEndpoint({
  name: 'reopenQuery',
  summary: 'Ask again',
  method: 'POST',
  path: `${QUERY}/reopen`,
  permission: onAnySubmission('review'),
  body: z.strictObject({ version, message }),
  output: submissionSchema,
});

export const getPriorAnswer = defineEndpoint({
  name: 'getPriorAnswer',
  summary: "A person's latest answer in a study to the question with this database name, or null",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/participant/:participantId/formquestion/:question/submission',
  permission: onAnySubmission('view', inStudy),
  output: z.object({ name: z.string(), answer: z.unknown() }),
});
