import { randomUUID } from 'node:crypto';
import * as contract from '#contract/digital-content.ts';
import { getOwnSupport, listOwnArticles } from '#contract/portal-content.ts';
import { MAX_ARTICLES } from '#domain/digital/content-input.ts';
import type { Article } from '#domain/digital/content.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { readShownDiaries } from '../diaries/setup.ts';
import { requireDigital } from '../digital/store.ts';
import { lockPlan } from '../visits/plan-store.ts';
import { readShownConsent } from '../consent/shown.ts';
import { orderArticles, readArticles, readShownSupport, readSupport } from './store.ts';

async function lockSetup(sql: Sql, studyId: string): Promise<void> {
  await lockPlan(sql, studyId);
  await requireDigital(sql, studyId);
}

async function lockArticles(sql: Sql, studyId: string): Promise<Article[]> {
  await lockSetup(sql, studyId);
  return readArticles(sql, studyId);
}

const articleIn = (articles: readonly Article[], articleId: string): Article =>
  found(articles.find((article) => article.articleId === articleId));

export const digitalContentRoutes: Route[] = [
  route(getOwnSupport, ({ sql, holder }) => readShownSupport(sql, holder.studyId)),
  route(listOwnArticles, ({ sql, holder }) => readArticles(sql, holder.studyId)),

  route(contract.getSupport, async ({ sql }, { params: { studyId } }) => {
    await requireDigital(sql, studyId);
    return readSupport(sql, studyId);
  }),

  route(contract.editSupport, async ({ sql }, { params: { studyId }, body: { version, ...fields } }) => {
    await lockSetup(sql, studyId);
    const { id: storedId, ...support } = await readSupport(sql, studyId);
    const id = storedId ?? randomUUID();
    const changes = await mergeEdit(sql, id, support, version, fields);
    if (Object.keys(changes).length === 0) return support;
    const saved = { ...changes, version: support.version + 1 };
    if (storedId) await sql.updateTable('studySupport').set(saved).where('id', '=', id).execute();
    else
      await sql
        .insertInto('studySupport')
        .values({ ...saved, id, studyId })
        .execute();
    return { ...support, ...saved };
  }),

  route(contract.listArticles, async ({ sql }, { params: { studyId } }) => {
    await requireDigital(sql, studyId);
    return readArticles(sql, studyId);
  }),

  route(contract.addArticle, async ({ sql }, { params: { studyId }, body }) => {
    const { length } = await lockArticles(sql, studyId);
    if (length >= MAX_ARTICLES) throw new Problem(422, 'TooManyArticles', { max: MAX_ARTICLES });
    return sql
      .insertInto('educationArticles')
      .values({ ...body, studyId, position: length })
      .returning(['id as articleId', 'version', 'title', 'body', 'link', 'language'])
      .executeTakeFirstOrThrow();
  }),

  route(contract.editArticle, async ({ sql }, { params: { studyId, articleId }, body: { version, ...fields } }) => {
    const article = articleIn(await lockArticles(sql, studyId), articleId);
    const changes = await mergeEdit(sql, articleId, article, version, fields);
    if (Object.keys(changes).length === 0) return article;
    const saved = { ...changes, version: article.version + 1 };
    await sql.updateTable('educationArticles').set(saved).where('id', '=', articleId).execute();
    return { ...article, ...saved };
  }),

  route(contract.moveArticle, async ({ sql }, { params: { studyId, articleId }, body: { position } }) => {
    const articles = await lockArticles(sql, studyId);
    const moved = articleIn(articles, articleId);
    const ordered = articles.filter((article) => article !== moved).toSpliced(position, 0, moved);
    await orderArticles(sql, ordered);
    return ordered;
  }),

  route(contract.deleteArticle, async ({ sql }, { params: { studyId, articleId } }) => {
    articleIn(await lockArticles(sql, studyId), articleId);
    await sql.updateTable('educationArticles').set({ deletedAt: new Date() }).where('id', '=', articleId).execute();
    await orderArticles(sql, await readArticles(sql, studyId));
    return null;
  }),

  route(contract.getPreviewContent, async ({ sql }, { params: { studyId } }) => {
    await requireDigital(sql, studyId);
    return {
      support: await readShownSupport(sql, studyId),
      articles: await readArticles(sql, studyId),
      consent: await readShownConsent(sql, studyId),
      diaries: await readShownDiaries(sql, studyId),
    };
  }),
];
