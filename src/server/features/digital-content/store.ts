import type { SupportRecord } from '#contract/digital-content.ts';
import type { Article, Support } from '#domain/digital/content.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

const NO_SUPPORT: SupportRecord = {
  version: 1,
  contactName: null,
  contactPhone: null,
  contactEmail: null,
  hours: null,
  hoursFr: null,
  urgentHelp: null,
  urgentHelpFr: null,
};

export const readSupport = async (sql: Sql, studyId: string): Promise<SupportRecord & { id?: string }> =>
  (await sql.selectFrom('studySupport').selectAll().where('studyId', '=', studyId).executeTakeFirst()) ?? NO_SUPPORT;

/** A participant must always have someone to ask, so the study's own contact stands in. */
export async function readShownSupport(sql: Sql, studyId: string): Promise<Support> {
  const support = await readSupport(sql, studyId);
  if (support.contactPhone ?? support.contactEmail) return support;
  const study = sql.selectFrom('studies').select(['contactName', 'contactPhone', 'contactEmail']);
  return { ...support, ...found(await study.where('id', '=', studyId).executeTakeFirst()) };
}

export const readArticles = (sql: Sql, studyId: string): Promise<Article[]> =>
  sql
    .selectFrom('educationArticles')
    .select(['id as articleId', 'version', 'title', 'body', 'link', 'language'])
    .where('studyId', '=', studyId)
    .where('deletedAt', 'is', null)
    .orderBy('position')
    .execute();

export async function orderArticles(sql: Sql, articles: readonly Article[]): Promise<void> {
  for (const [position, { articleId }] of articles.entries()) {
    await sql
      .updateTable('educationArticles')
      .set({ position })
      .where('id', '=', articleId)
      .where('position', '<>', position)
      .execute();
  }
}
