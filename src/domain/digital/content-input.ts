import * as z from 'zod';
import { link } from '../organisation/settings.ts';
import { label, orBlank, requiredText } from '../platform/inputs.ts';
import { contactInputs } from '../studies/study-input.ts';
import { PARTICIPANT_LANGUAGES } from './invite.ts';

export const MAX_ARTICLES = 50;
const MAX_TITLE_LENGTH = 150;
const MAX_ARTICLE_LENGTH = 20_000;
const MAX_SUPPORT_LENGTH = 2000;

const passage = orBlank(z.string().max(MAX_SUPPORT_LENGTH), (text) => text.replace(/\r\n?/g, '\n'));

export const supportInput = z.object({
  ...contactInputs,
  hours: passage,
  hoursFr: passage,
  urgentHelp: passage,
  urgentHelpFr: passage,
});

export const articleInput = z.object({
  title: label(MAX_TITLE_LENGTH),
  body: requiredText(MAX_ARTICLE_LENGTH, 'ArticleTextRequired'),
  link: link.optional(),
  language: orBlank(z.enum(PARTICIPANT_LANGUAGES)).optional(),
});
export type ArticleInput = z.input<typeof articleInput>;
