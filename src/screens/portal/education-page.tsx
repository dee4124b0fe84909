import { IconBook, IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { articlesIn, type Article } from '#domain/digital/content.ts';
import { Loaded, Notice, PortalPage, Task } from './parts.tsx';
import { useArticles } from './use-content.ts';

const WORDS_PER_MINUTE = 180;

function ArticlePage({ article: { title, body, link, language } }: { article: Article }): ReactNode {
  const { t } = useTranslation('portal');
  return (
    <PortalPage title={title} back="/education">
      <article className="card prose" lang={language ?? undefined}>
        {body}
      </article>
      {link && (
        <a className="button" data-look="plain" href={link} target="_blank" rel="noopener noreferrer">
          {t('education.open', { site: new URL(link).hostname })}
          <IconExternalLink size={18} aria-hidden />
        </a>
      )}
    </PortalPage>
  );
}

export default function EducationPage(): ReactNode {
  const { t, i18n } = useTranslation('portal');
  const { articleId } = useParams<{ articleId?: string }>();
  const query = useArticles();
  const opened = query.data?.find((article) => article.articleId === articleId);
  if (opened) return <ArticlePage article={opened} />;
  return (
    <PortalPage title={t('education.title')} lead={t('education.hint')}>
      <Loaded query={query}>
        {(articles) =>
          articles.length === 0 ? (
            <Notice>{t('education.empty')}</Notice>
          ) : (
            articlesIn(articles, i18n.language).map((article) => (
              <Task
                key={article.articleId}
                href={`/education/${article.articleId}`}
                icon={IconBook}
                title={article.title}
                detail={t('education.minutes', {
                  minutes: Math.ceil(article.body.split(/\s+/).length / WORDS_PER_MINUTE),
                })}
              />
            ))
          )
        }
      </Loaded>
    </PortalPage>
  );
}
