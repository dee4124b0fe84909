import * as z from 'zod';
import { PARTICIPANT_LANGUAGES } from './invite.ts';

const text = z.string().nullable();

export const supportSchema = z.object({
  contactName: text,
  contactPhone: text,
  contactEmail: text,
  hours: text,
  hoursFr: text,
  urgentHelp: text,
  urgentHelpFr: text,
});
export type Support = z.infer<typeof supportSchema>;

export const articleSchema = z.object({
  articleId: z.string(),
  version: z.number(),
  title: z.string(),
  body: z.string(),
  link: text,
  language: z.enum(PARTICIPANT_LANGUAGES).nullable().describe('Null if it is for readers of either language'),
});
export type Article = z.infer<typeof articleSchema>;

/** Those in the reader's language, or all of them where there is none. */
export function articlesIn(articles: readonly Article[], language: string): readonly Article[] {
  const own = articles.filter((article) => (article.language ?? language) === language);
  return own.length > 0 ? own : articles;
}
