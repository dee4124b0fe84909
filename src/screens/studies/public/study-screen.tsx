import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { browseStudiesPath } from '#domain/studies/addresses.ts';
import { UpLink } from '#ui/up-link.tsx';
import { PendingPage, PublicFrame } from './public-frame.tsx';
import { StudyArticle } from './study-article.tsx';
import { usePublicStudy } from './use-public-studies.ts';

export default function PublicStudyScreen(): ReactNode {
  const { t } = useTranslation('studies');
  const { data, error, refetch } = usePublicStudy(useParams<{ studyId: string }>().studyId);
  if (!data) return <PendingPage error={error} onRetry={refetch} />;
  const { organisation, study } = data;
  return (
    <PublicFrame
      organisation={organisation}
      title={study.trialName}
      lead={<UpLink href={browseStudiesPath(organisation.customUrl)}>{t('public.allStudies')}</UpLink>}
    >
      <StudyArticle study={study} />
    </PublicFrame>
  );
}
