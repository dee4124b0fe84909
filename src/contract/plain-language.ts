import * as z from 'zod';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import { defineEndpoint } from './endpoint.ts';

export const rewriteDescription = defineEndpoint({
  name: 'rewriteDescription',
  summary:
    "A plain-language draft of a study's description, by the configured language model or else by rules. Nothing is stored",
  method: 'GET',
  path: '/org/:orgId/study/:studyId/ai/llm/study-description/translate',
  permission: MAY_EDIT_STUDIES,
  query: z.object({ length: z.enum(['whole', 'summary']).default('whole').describe('For the rule-based rewrite') }),
  output: z.object({
    text: z.string(),
    source: z.enum(['model', 'rules']),
    gradeBefore: z.number(),
    gradeAfter: z.number(),
  }),
});
