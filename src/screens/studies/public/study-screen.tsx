import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'wouter';
import { browseStudiesPath, publicStudyPath } from '#domain/studies/addresses.ts';
import { UpLink } from '#ui/up-link.tsx';
import { PendingPage, PublicFrame } from './public-frame.tsx';
import { StudyArticle } from './study-article.tsx';
import { usePublicStudy } from './use-public-studies.ts';

export default function PublicStudyScreen(): ReactNode {
  const { t } = useTranslation('studies');
  const { data, error, refetch } = usePublicStudy(useParams<{ studyId: string }>().studyId);
  if (!data) return <PendingPage error={error} onRetry={refetch} />;
  const { organisation, study } = data;
  const volunteer = study.status === 'RECRUITING' && study.locations.some(({ state }) => state !== 'closed') && (
    <Button
      component={Link}
      href={`${publicStudyPath(study.studyId)}/volunteer`}
      size="md"
      mr="auto"
      onClick={() => scrollTo(0, 0)}
    >
      {t('public.volunteer')}
    </Button>
  );
  return (
    <PublicFrame
      organisation={organisation}
      title={study.trialName}
      lead={<UpLink href={browseStudiesPath(organisation.customUrl)}>{t('public.allStudies')}</UpLink>}
    >
      {volunteer}
      <StudyArticle study={study} />
      {volunteer}
    </PublicFrame>
  );
}
