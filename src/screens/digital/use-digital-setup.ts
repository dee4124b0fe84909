import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { SupportRecord } from '#contract/digital-content.ts';
import { articleInput, supportInput } from '#domain/digital/content-input.ts';
import type { Article, Support } from '#domain/digital/content.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import * as service from '#services/digital-content.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

export function useEnabling(studyId: string): ConfirmAction {
  const { t } = useTranslation('digital-setup');
  return useConfirmAction(async () => {
    await service.enableDigital(studyId);
    toastSuccess(t('enable.done'));
  });
}

export const useSupport = (studyId: string): UseQueryResult<SupportRecord> => useQuery(service.supportQuery(studyId));

type SupportValues = Record<keyof Support, string>;

const supportAsTyped = ({ version, ...support }: SupportRecord): Baseline<SupportValues> => ({
  version,
  values: Object.fromEntries(Object.entries(support).map(([field, text]) => [field, text ?? ''])) as SupportValues,
});

export const useSupportEdit = (studyId: string, support: SupportRecord): EditRecord<SupportValues> =>
  useEditRecord({
    draftName: `support-${studyId}`,
    record: supportAsTyped(support),
    faultsOf: (values) => faultsIn(supportInput, values),
    save: async ({ changes, version }) => supportAsTyped(await service.editSupport(studyId, { ...changes, version })),
  });

interface Articles {
  articles: UseQueryResult<Article[]>;
  /** Its subject is an article's id and its title. */
  remove: ConfirmAction;
  move: (articleId: string, position: number) => void;
}

export function useArticles(studyId: string): Articles {
  const { t } = useTranslation('digital-setup');
  const { mutate } = useMutation({
    mutationFn: ([articleId, position]: [string, number]) => service.moveArticle(studyId, articleId, position),
    networkMode: 'always',
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return {
    articles: useQuery(service.articlesQuery(studyId)),
    remove: useConfirmAction(async ([articleId = '']) => {
      await service.deleteArticle(studyId, articleId);
      toastSuccess(t('education.remove.done'));
    }),
    move: (articleId, position) => mutate([articleId, position]),
  };
}

type ArticleValues = Record<'title' | 'body' | 'link' | 'language', string>;

const articleAsTyped = ({
  version = 0,
  title = '',
  body = '',
  link,
  language,
}: Partial<Article>): Baseline<ArticleValues> => ({
  version,
  values: { title, body, link: link ?? '', language: language ?? '' },
});

export const useArticleEdit = (
  studyId: string,
  article: Article | undefined,
  onClose: () => void,
): EditRecord<ArticleValues> =>
  useEditRecord({
    draftName: `article-${article?.articleId ?? studyId}`,
    record: articleAsTyped(article ?? {}),
    faultsOf: (values) => faultsIn(articleInput, values),
    save: async ({ values, changes, version, idempotencyKey }) =>
      articleAsTyped(
        await (article
          ? service.editArticle(studyId, article.articleId, { ...changes, version })
          : service.addArticle(studyId, values, idempotencyKey)),
      ),
    onSaved: onClose,
    onClose,
  });
