import { Badge, Paper, Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useSearchParams } from 'wouter';
import { editStudyPath } from '#domain/studies/addresses.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { StudyArticle } from './study-article.tsx';
import { usePreview } from './use-preview.ts';

function Preview({ studyId }: { studyId: string }): ReactNode {
  const { t } = useTranslation('studies');
  const { data, error, refetch } = usePreview(studyId);
  return (
    <Page
      title={data?.study.trialName ?? t('list.study')}
      context={<Badge color="blue">{t('public.preview')}</Badge>}
      lead={<UpLink href={editStudyPath(studyId)}>{t('public.backToEditor')}</UpLink>}
    >
      {error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : (
        <Paper withBorder p="lg" maw={960}>
          {data ? <StudyArticle study={data.study} /> : <Skeleton h={360} aria-busy />}
        </Paper>
      )}
    </Page>
  );
}

export default function PreviewScreen(): ReactNode {
  const studyId = useSearchParams()[0].get('studyId');
  return studyId ? <Preview studyId={studyId} /> : <Redirect replace to="/admin/studies" />;
}
