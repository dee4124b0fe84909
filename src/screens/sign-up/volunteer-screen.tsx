import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { publicStudyPath } from '#domain/studies/addresses.ts';
import { UpLink } from '#ui/up-link.tsx';
import { PendingPage, PublicFrame } from '../studies/public/public-frame.tsx';
import { SignUpForm, Thanks } from './sign-up-form.tsx';
import { useVolunteerPage } from './use-sign-up-pages.ts';

export default function VolunteerScreen(): ReactNode {
  const { t } = useTranslation('sign-up');
  const { studyId } = useParams<{ studyId: string }>();
  const { page, flow } = useVolunteerPage(studyId);
  if (!page.data) return <PendingPage error={page.error} onRetry={page.refetch} />;
  const { organisation, studyName, sites } = page.data;
  const content = (): ReactNode => {
    if (flow.isSent) return <Thanks>{t('volunteer.sent')}</Thanks>;
    if (sites.length === 0) return <Text size="md">{t('volunteer.closed')}</Text>;
    return (
      <>
        <Text size="md">{t('volunteer.lead')}</Text>
        <SignUpForm flow={flow} goal="volunteer" />
      </>
    );
  };
  return (
    <PublicFrame
      organisation={organisation}
      title={t('volunteer.title', { study: studyName })}
      wide={false}
      lead={<UpLink href={publicStudyPath(studyId)}>{t('volunteer.back')}</UpLink>}
    >
      {content()}
    </PublicFrame>
  );
}
