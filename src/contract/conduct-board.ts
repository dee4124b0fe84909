import * as z from 'zod';
import { inAnyRole } from '#domain/access/permissions.ts';
import { boardSchema, cardDetailsSchema, cardSchema } from '#domain/boards/card.ts';
import { id, version } from '#domain/platform/values.ts';
import { CONDUCTING, MAY_CONDUCT, MAY_SEE_CONDUCT } from '#domain/visits/rights.ts';
import { addParticipantToStudy, assignmentSchema, boardQuerySchema, columnMoveSchema, optionName } from './boards.ts';
import { defineEndpoint } from './endpoint.ts';

const MAX_DIRECT_ENROLMENTS = 100;

const BOARD = '/org/:orgId/study/:studyId/study-site/:siteId/conduct';
const querySchema = boardQuerySchema.omit({ state: true });

export const addToConductBoard = defineEndpoint({
  name: 'addToConductBoard',
  summary:
    'Add people to studies and enrol them at once. Each row succeeds, in `data`, or fails, in `errors`, by itself',
  method: 'POST',
  path: '/org/:orgId/conductBoard/participants',
  permission: inAnyRole(...CONDUCTING),
  body: z.array(assignmentSchema).min(1).max(MAX_DIRECT_ENROLMENTS),
  output: addParticipantToStudy.output,
  outputIsWholeReply: true,
});

export const getConductBoard = defineEndpoint({
  name: 'getConductBoard',
  summary: "A study site's conduct board: every column with its total and one page of its cards",
  method: 'GET',
  path: BOARD,
  permission: MAY_SEE_CONDUCT,
  query: querySchema,
  output: boardSchema,
});

export const searchConductBoard = defineEndpoint({
  name: 'searchConductBoard',
  summary: 'The same board, with the search text kept out of the address',
  method: 'POST',
  path: `${BOARD}/search`,
  permission: MAY_SEE_CONDUCT,
  body: querySchema,
  output: boardSchema,
});

export const getConductCard = defineEndpoint({
  name: 'getConductCard',
  summary: "One enrolled person's card, with their contact details",
  method: 'GET',
  path: `${BOARD}/card/:cardId`,
  permission: MAY_SEE_CONDUCT,
  output: cardDetailsSchema,
});

export const moveConductCard = defineEndpoint({
  name: 'moveConductCard',
  summary: 'Move a card among the columns of people on study. The last three columns are reached by `endParticipation`',
  method: 'POST',
  path: `${BOARD}/moveCard`,
  permission: MAY_CONDUCT,
  refusedWith: 'CardMoveNotAuthorized',
  body: columnMoveSchema,
  output: cardSchema,
});

export const updateConductCard = defineEndpoint({
  name: 'updateConductCard',
  summary: "Change a card's status on the conduct board",
  method: 'PUT',
  path: `${BOARD}/updateCard`,
  permission: MAY_CONDUCT,
  body: z.strictObject({ cardId: id, version: version.optional(), status: optionName }),
  output: cardSchema,
});
