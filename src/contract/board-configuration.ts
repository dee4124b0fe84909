import * as z from 'zod';
import { configurationSchema, configuredOptionSchema, optionFieldsSchema } from '#domain/boards/configuration.ts';
import { OPTION_LISTS } from '#domain/boards/options.ts';
import { version } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { defineEndpoint } from './endpoint.ts';

const OPTIONS = '/org/:orgId/study/:studyId/board-options';

export const getBoardConfiguration = defineEndpoint({
  name: 'getBoardConfiguration',
  summary: "The columns, statuses, referral sources and not-enrolled reasons of a study's two boards, in their order",
  method: 'GET',
  path: OPTIONS,
  permission: MAY_VIEW_STUDIES,
  output: configurationSchema,
});

export const addBoardOption = defineEndpoint({
  name: 'addBoardOption',
  summary: 'Add an entry to one of those lists. A column needs `belongsTo`',
  method: 'POST',
  path: OPTIONS,
  permission: MAY_EDIT_STUDIES,
  body: optionFieldsSchema
    .partial()
    .required({ title: true })
    .extend({ list: z.enum(OPTION_LISTS) })
    .strict(),
  output: configuredOptionSchema,
  status: 201,
});

export const updateBoardOption = defineEndpoint({
  name: 'updateBoardOption',
  summary: 'Rename or recolour an entry that the study added, or give an empty column another stage',
  method: 'PATCH',
  path: `${OPTIONS}/:optionId`,
  permission: MAY_EDIT_STUDIES,
  body: optionFieldsSchema.partial().extend({ version }).strict(),
  output: configuredOptionSchema,
});

export const moveBoardOption = defineEndpoint({
  name: 'moveBoardOption',
  summary: "Swap an entry with its neighbour among the study's own. A column stays in its stage",
  method: 'POST',
  path: `${OPTIONS}/:optionId/move`,
  permission: MAY_EDIT_STUDIES,
  body: z.strictObject({ direction: z.enum(['up', 'down']) }),
  output: configurationSchema,
});

export const deleteBoardOption = defineEndpoint({
  name: 'deleteBoardOption',
  summary:
    "Delete an entry. A column's cards go to its stage's system column, and a status gives way to the first. Cards keep a source or reason",
  method: 'DELETE',
  path: `${OPTIONS}/:optionId`,
  permission: MAY_EDIT_STUDIES,
  output: configurationSchema,
});
