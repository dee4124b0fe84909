import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/digital-content.ts';
import { enableDct } from '#contract/digital.ts';
import type { ArticleInput } from '#domain/digital/content-input.ts';
import type { Article, Support } from '#domain/digital/content.ts';
import { call } from './api-client.ts';
import { refresh, refreshRecords } from './query-client.ts';

const AREA = 'digital-content';

const written = <Value>(writing: Promise<Value>): Promise<Value> => writing.finally(() => refresh(AREA));

export const enableDigital = (studyId: string): Promise<unknown> =>
  call(enableDct, { params: { studyId } }).finally(refreshRecords);

export const supportQuery = (studyId: string): UseQueryOptions<contract.SupportRecord> => ({
  queryKey: [AREA, 'support', studyId],
  queryFn: ({ signal }) => call(contract.getSupport, { params: { studyId }, signal }),
  staleTime: 0,
});

export const articlesQuery = (studyId: string): UseQueryOptions<Article[]> => ({
  queryKey: [AREA, 'education', studyId],
  queryFn: ({ signal }) => call(contract.listArticles, { params: { studyId }, signal }),
  staleTime: 0,
});

export const previewQuery = (studyId: string): UseQueryOptions<contract.PreviewContent> => ({
  queryKey: [AREA, 'preview', studyId],
  queryFn: ({ signal }) => call(contract.getPreviewContent, { params: { studyId }, signal }),
  staleTime: 0,
});

export const editSupport = (
  studyId: string,
  body: Partial<Support> & { version: number },
): Promise<contract.SupportRecord> => written(call(contract.editSupport, { params: { studyId }, body }));

export const addArticle = (studyId: string, body: ArticleInput, idempotencyKey: string): Promise<Article> =>
  written(call(contract.addArticle, { params: { studyId }, body, idempotencyKey }));

export const editArticle = (
  studyId: string,
  articleId: string,
  body: Partial<ArticleInput> & { version: number },
): Promise<Article> => written(call(contract.editArticle, { params: { studyId, articleId }, body }));

export const moveArticle = (studyId: string, articleId: string, position: number): Promise<Article[]> =>
  written(call(contract.moveArticle, { params: { studyId, articleId }, body: { position } }));

export const deleteArticle = (studyId: string, articleId: string): Promise<null> =>
  written(call(contract.deleteArticle, { params: { studyId, articleId } }));
