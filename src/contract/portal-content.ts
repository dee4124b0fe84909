import * as z from 'zod';
import { articleSchema, supportSchema } from '#domain/digital/content.ts';
import { defineEndpoint } from './endpoint.ts';

export const getOwnSupport = defineEndpoint({
  name: 'getOwnSupport',
  summary: "Whom the participant can ask for help. Without details of its own, this gives the study's contact",
  method: 'GET',
  path: '/p/support',
  permission: 'participant',
  output: supportSchema,
});

export const listOwnArticles = defineEndpoint({
  name: 'listOwnArticles',
  summary: "The study's articles for participants, in order, in both languages",
  method: 'GET',
  path: '/p/education',
  permission: 'participant',
  output: z.array(articleSchema),
});
