import * as z from 'zod';
import { articleInput, supportInput } from '#domain/digital/content-input.ts';
import { articleSchema, supportSchema } from '#domain/digital/content.ts';
import { MAY_SEE_SETUP, MAY_SET_UP } from '#domain/digital/rights.ts';
import { version } from '#domain/platform/values.ts';
import { shownDiarySchema } from './diaries.ts';
import { defineEndpoint } from './endpoint.ts';
import { getOwnConsent } from './portal-consent.ts';

const DCT = '/org/:orgId/study/:studyId/dct';
const ARTICLE = `${DCT}/education/:articleId`;

const supportRecord = supportSchema.extend({ version: z.number() });
export type SupportRecord = z.infer<typeof supportRecord>;

export const getSupport = defineEndpoint({
  name: 'getSupport',
  summary: "The support information that a digital study's participants see",
  method: 'GET',
  path: `${DCT}/support`,
  permission: MAY_SEE_SETUP,
  output: supportRecord,
});

export const editSupport = defineEndpoint({
  name: 'editSupport',
  summary: 'Change the fields given. 409 `EditConflict` if one of them changed since `version`',
  method: 'PATCH',
  path: `${DCT}/support`,
  permission: MAY_SET_UP,
  body: supportInput.partial().extend({ version }).strict(),
  output: supportRecord,
});

export const listArticles = defineEndpoint({
  name: 'listArticles',
  summary: "A digital study's articles for participants, in order",
  method: 'GET',
  path: `${DCT}/education`,
  permission: MAY_SEE_SETUP,
  output: z.array(articleSchema),
});

export const addArticle = defineEndpoint({
  name: 'addArticle',
  summary: 'Add an article at the end. Participants see it at once',
  method: 'POST',
  path: `${DCT}/education`,
  permission: MAY_SET_UP,
  body: articleInput.strict(),
  output: articleSchema,
  status: 201,
});

export const editArticle = defineEndpoint({
  name: 'editArticle',
  summary: 'Change the fields given. 409 `EditConflict` if one of them changed since `version`',
  method: 'PATCH',
  path: ARTICLE,
  permission: MAY_SET_UP,
  body: articleInput.partial().extend({ version }).strict(),
  output: articleSchema,
});

export const moveArticle = defineEndpoint({
  name: 'moveArticle',
  summary: 'Put an article at another place in the list, counted from 0',
  method: 'PUT',
  path: `${ARTICLE}/position`,
  permission: MAY_SET_UP,
  body: z.strictObject({ position: z.number().int().min(0) }),
  output: z.array(articleSchema),
});

export const deleteArticle = defineEndpoint({
  name: 'deleteArticle',
  summary: "Take an article off the participant's pages",
  method: 'DELETE',
  path: ARTICLE,
  permission: MAY_SET_UP,
  output: z.null(),
});

const previewSchema = z.object({
  support: supportSchema,
  articles: z.array(articleSchema),
  consent: getOwnConsent.output.shape.current,
  diaries: z.array(shownDiarySchema),
});
export type PreviewContent = z.infer<typeof previewSchema>;

export const getPreviewContent = defineEndpoint({
  name: 'getPreviewContent',
  summary: "What every participant of a digital study is shown. It holds nobody's data",
  method: 'GET',
  path: `${DCT}/preview`,
  permission: MAY_SEE_SETUP,
  output: previewSchema,
});
