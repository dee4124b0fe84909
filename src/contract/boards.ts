import * as z from 'zod';
import { inAnyRole, inStudy } from '#domain/access/permissions.ts';
import { boardSchema, cardDetailsSchema, cardSchema } from '#domain/boards/card.ts';
import {
  CORRECTION_REASONS,
  ENROLMENT_STATES,
  MAX_NOTE_LENGTH,
  MAY_CHANGE_CARDS,
  MAY_CORRECT,
  MAY_VIEW_BOARD,
  PLAIN_MOVES,
  type CorrectionReason,
} from '#domain/boards/enrolment.ts';
import { MAY_SEE_CARDS } from '#domain/boards/conduct.ts';
import { CONDUCTING } from '#domain/visits/rights.ts';
import { FAILURE_CODES } from '#domain/boards/failure-codes.ts';
import { optionSchema } from '#domain/boards/options.ts';
import { MAX_BULK_PARTICIPANTS, MAX_LINE_LENGTH, MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { pagingFields } from '#domain/platform/paging.ts';
import { flag, id, version } from '#domain/platform/values.ts';
import type { Channel } from './channel.ts';
import { defineEndpoint } from './endpoint.ts';
import { faultSchema } from './problem.ts';

export const CARDS_PER_PAGE = 20;

const BOARD = '/org/:orgId/study/:studyId/study-site/:siteId/recruitment';
const CANDIDATE = '/org/:orgId/study/:studyId/participant/:participantId';

/** An id, a kind or a title. */
export const optionName = z.string().trim().min(1).max(MAX_LINE_LENGTH);
const note = z.string().trim().max(MAX_NOTE_LENGTH).nullish();
/** Not checked as a UUID here, so that a malformed id fails its own row alone. */
const rowId = z.string().max(MAX_LINE_LENGTH).toLowerCase();

export const assignmentSchema = z.object({
  studyId: rowId,
  siteId: rowId,
  participantId: rowId,
  referralSource: z.string().trim().max(MAX_LINE_LENGTH).nullish(),
});
export type Assignment = z.infer<typeof assignmentSchema>;

const assignmentErrorSchema = faultSchema.extend({
  refData: z.object({
    studyId: z.string(),
    siteId: z.string(),
    /** The names are null for a restricted profile, or one that the caller may not see. */
    participant: z.object({
      participantId: z.string(),
      firstName: z.string().nullable(),
      lastName: z.string().nullable(),
    }),
  }),
});
export type AssignmentError = z.infer<typeof assignmentErrorSchema>;

export const addParticipantToStudy = defineEndpoint({
  name: 'addParticipantToStudy',
  summary: 'Put people on recruitment boards as leads. Each row succeeds, in `data`, or fails, in `errors`, by itself',
  method: 'POST',
  path: '/org/:orgId/participants/addParticipantToStudy',
  permission: inAnyRole(...MAY_CHANGE_CARDS.anyOf),
  body: z.array(assignmentSchema).min(1).max(MAX_BULK_PARTICIPANTS),
  output: z.object({
    data: z.array(cardSchema.pick({ cardId: true, participantId: true, studyId: true, siteId: true, version: true })),
    errors: z.array(assignmentErrorSchema),
  }),
  outputIsWholeReply: true,
});

export const listReferralSources = defineEndpoint({
  name: 'listReferralSources',
  summary: "The study's referral sources",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/source',
  permission: inStudy(...MAY_SEE_CARDS.anyOf, ...MAY_CHANGE_CARDS.anyOf, ...CONDUCTING),
  output: z.array(optionSchema),
});

export const boardQuerySchema = z.object({
  /** `page` and `size` apply to each column. */
  page: pagingFields.page,
  size: pagingFields.size.unwrap().default(CARDS_PER_PAGE),
  /** Only the columns of this stage. */
  state: z.enum(ENROLMENT_STATES).optional(),
  /** Only this column. */
  columnId: id.optional(),
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  statusId: id.optional(),
  sourceId: id.optional(),
  incomplete: flag.optional(),
  /** Only the cards that the caller owns. */
  mine: flag.optional(),
  callBackDue: flag.optional(),
  favourites: flag.optional(),
});
export type BoardQuery = z.infer<typeof boardQuerySchema>;
export type BoardFilters = Omit<BoardQuery, 'page' | 'size' | 'state' | 'columnId'>;

export const getRecruitmentBoard = defineEndpoint({
  name: 'getRecruitmentBoard',
  summary: "A study site's recruitment board: every column with its total and one page of its cards",
  method: 'GET',
  path: BOARD,
  permission: MAY_VIEW_BOARD,
  query: boardQuerySchema,
  output: boardSchema,
});

export const searchRecruitmentBoard = defineEndpoint({
  name: 'searchRecruitmentBoard',
  summary: 'The same board, with the search text kept out of the address',
  method: 'POST',
  path: `${BOARD}/search`,
  permission: MAY_VIEW_BOARD,
  body: boardQuerySchema,
  output: boardSchema,
});

export const getCard = defineEndpoint({
  name: 'getCard',
  summary: "One card, with the candidate's contact details",
  method: 'GET',
  path: `${BOARD}/card/:cardId`,
  permission: MAY_VIEW_BOARD,
  output: cardDetailsSchema,
});

const cardUpdateSchema = z.strictObject({
  cardId: id,
  version: version.optional(),
  screeningFailure: z.boolean().optional(),
  screeningFailureCode: z.enum(FAILURE_CODES).nullish(),
  screeningFailureReason: note,
  ownerId: id.nullish(),
  status: optionName.optional(),
  referralSource: optionName.optional(),
});
export type CardUpdate = z.infer<typeof cardUpdateSchema>;

export const updateCard = defineEndpoint({
  name: 'updateCard',
  summary: "Record or withdraw a screening failure, or change a card's status, referral source or owner",
  method: 'PUT',
  path: `${BOARD}/updateCard`,
  permission: MAY_CHANGE_CARDS,
  body: cardUpdateSchema,
  output: cardSchema,
});

export const moveCard = defineEndpoint({
  name: 'moveCard',
  summary:
    'Send an event to the enrolment lifecycle. Answers 409 if it refuses, or if the card changed since `version`',
  method: 'POST',
  path: `${BOARD}/moveCard`,
  permission: MAY_CHANGE_CARDS,
  refusedWith: 'CardMoveNotAuthorized',
  body: z.strictObject({ cardId: id, version, event: z.enum(PLAIN_MOVES) }),
  output: cardSchema,
});

export const columnMoveSchema = z.strictObject({ cardId: id, version, columnId: id });

export const moveCardToColumn = defineEndpoint({
  name: 'moveCardToColumn',
  summary: "Move a card to any column but Not enrolled. One of another stage sends that stage's event to the lifecycle",
  method: 'POST',
  path: `${BOARD}/moveCardToColumn`,
  permission: MAY_CHANGE_CARDS,
  refusedWith: 'CardMoveNotAuthorized',
  body: columnMoveSchema,
  output: cardSchema,
});

export const setFavourite = defineEndpoint({
  name: 'setFavourite',
  summary: "Make a card one of the caller's favourites, on both boards, or undo that",
  method: 'PUT',
  path: '/org/:orgId/study/:studyId/study-site/:siteId/card/:cardId/favourite',
  permission: MAY_SEE_CARDS,
  body: z.strictObject({ isFavourite: z.boolean() }),
  output: z.null(),
});

export const markAsNotEnrolled = defineEndpoint({
  name: 'markAsNotEnrolled',
  summary: "Move a person's card to Not enrolled, for one of the study's reasons",
  method: 'POST',
  path: `${CANDIDATE}/markAsNotEnrolled`,
  permission: inStudy(...MAY_CHANGE_CARDS.anyOf),
  refusedWith: 'CardMoveNotAuthorized',
  body: z.strictObject({ version: version.optional(), reason: optionName, note }),
  output: cardSchema,
});

export const correctionSchema = z.strictObject({
  version: version.optional(),
  reason: z.enum(Object.keys(CORRECTION_REASONS) as CorrectionReason[]),
  note,
});

export const clearMarkAsNotEnrolled = defineEndpoint({
  name: 'clearMarkAsNotEnrolled',
  summary: 'A correction: return a Not enrolled card to the column that it came from',
  method: 'POST',
  path: `${CANDIDATE}/clearMarkAsNotEnrolled`,
  permission: inStudy(...MAY_CORRECT.clearNotEnrolled.anyOf),
  body: correctionSchema,
  output: cardSchema,
});

export const correctEnrolment = defineEndpoint({
  name: 'correctEnrolment',
  summary: 'A correction: return a card that was enrolled in error to Screening',
  method: 'POST',
  path: `${CANDIDATE}/correctEnrolment`,
  permission: inStudy(...MAY_CORRECT.correctEnrolment.anyOf),
  body: correctionSchema,
  output: cardSchema,
});

export const recruitmentChannel: Channel = {
  path: 'channels/org/:orgId/study/:studyId/study-site/:siteId/recruitment',
  permission: MAY_VIEW_BOARD,
};

export interface BoardNews {
  cards: { cardId: string; version: number }[];
}
