import * as z from 'zod';
import { inAnyRole, inOrganisation } from '#domain/access/permissions.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { MAX_COMMENT_FILE_MEGABYTES, MAX_COMMENT_LENGTH, rulesToComment } from '#domain/comments/comment.ts';
import { MEGABYTE } from '#domain/files/media.ts';
import { pageOf, pagingFields } from '#domain/platform/paging.ts';
import { id } from '#domain/platform/values.ts';
import { storedFileSchema } from '#domain/files/stored-file.ts';
import { defineEndpoint } from './endpoint.ts';
import { linkQuery, signedLinkSchema } from './files.ts';

const PERSON = '/org/:orgId/participant/:participantId';
const CARD = '/org/:orgId/study/:studyId/site-study/:siteId/record/:cardId';
const text = z.string().nullable();
const upload = {
  maxBytes: MAX_COMMENT_FILE_MEGABYTES * MEGABYTE,
  isKept: true,
  isOptional: true,
  field: 'File',
} as const;
/** `participantName` is accepted and not used: the server knows who writes, and about whom. */
const fields = z.object({
  commentText: z.string().max(MAX_COMMENT_LENGTH),
  participantName: z.string().max(MAX_COMMENT_LENGTH).optional(),
});

const commentSchema = z.object({
  commentId: z.string(),
  participantId: z.string(),
  participantName: z.string(),
  /** Sanitised HTML. */
  commentText: z.string(),
  createdAt: z.string(),
  authorName: text,
  cardId: text,
  studyName: text,
  /** At most one. `GET {url}/sas` gives a link to it. */
  attachments: z.array(storedFileSchema.extend({ filename: z.string(), url: z.string() })),
});
export type Comment = z.infer<typeof commentSchema>;

export const listParticipantComments = defineEndpoint({
  name: 'listParticipantComments',
  summary: "Comments on a person, and on their cards at the caller's study sites, newest first",
  method: 'GET',
  path: `${PERSON}/comments`,
  permission: inOrganisation('PARTICIPANTS:VIEW'),
  query: z.object(pagingFields),
  output: pageOf(commentSchema),
});

export const addParticipantComment = defineEndpoint({
  name: 'addParticipantComment',
  summary:
    'Comment on a person or, with `studyId` and `siteId`, on their card there. Also needs Own on Screening or Participants',
  method: 'POST',
  path: `${PERSON}/comment`,
  permission: rulesToComment('organisation')[0],
  upload,
  body: fields.extend({ studyId: id.optional(), siteId: id.optional() }),
  output: commentSchema,
  status: 201,
});

export const listCardComments = defineEndpoint({
  name: 'listCardComments',
  summary: "A card's comments, newest first",
  method: 'GET',
  path: `${CARD}/comments`,
  permission: MAY_SEE_CARDS,
  query: z.object(pagingFields),
  output: pageOf(commentSchema),
});

export const addCardComment = defineEndpoint({
  name: 'addCardComment',
  summary: 'Comment on a card. Also needs Own on Screening, Study conduct or Participants',
  method: 'POST',
  path: `${CARD}/comment`,
  permission: rulesToComment('studySite')[0],
  upload,
  body: fields,
  output: commentSchema,
  status: 201,
});

export const getCommentFileLink = defineEndpoint({
  name: 'getCommentFileLink',
  summary: "A five-minute link to a comment's attachment",
  method: 'GET',
  path: `${PERSON}/comment/:commentId/attachment/sas`,
  permission: inAnyRole('PARTICIPANTS:VIEW', ...MAY_SEE_CARDS.anyOf),
  query: linkQuery,
  output: signedLinkSchema,
});
