import { Badge, Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'wouter';
import { MAY_EDIT_STUDIES } from '#domain/studies/access.ts';
import { editStudyPath } from '#domain/studies/addresses.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { useAccount } from '../../session/use-account.ts';
import { UpLink } from '#ui/up-link.tsx';
import { StateBadge } from '../labels.tsx';
import { StudyActions } from '../status/study-actions.tsx';
import { StudyNotice } from './study-notice.tsx';
import { StudyTabs } from './study-tabs.tsx';
import { useStudy, useStudyForm } from './use-study-form.ts';

function Editor({ study, selected }: { study: StudyRecord; selected: string | undefined }): ReactNode {
  const { t } = useTranslation('studies');
  const [, navigate] = useLocation();
  const { may } = useAccount();
  const edit = useStudyForm(study);
  const select = (tab: string): void => navigate(editStudyPath(study.studyId, tab), { replace: true });
  return (
    <Page
      title={study.trialName}
      lead={<UpLink href="/admin/studies">{t('title')}</UpLink>}
      context={
        <>
          <StateBadge state={study.state} />
          {!study.isActive && <Badge color="gray">{t('disabled')}</Badge>}
        </>
      }
      actions={<StudyActions study={study} hasUnsavedEdits={edit.isEdited} />}
    >
      <StudyNotice study={study} onSelect={select} />
      <StudyTabs
        edit={edit}
        study={study}
        selected={selected}
        onSelect={select}
        readOnly={study.archived || !may(MAY_EDIT_STUDIES)}
      />
    </Page>
  );
}

export default function EditStudyScreen(): ReactNode {
  const { t } = useTranslation('studies');
  const { studyId, selectedTab } = useParams<{ studyId: string; selectedTab?: string }>();
  const { data, error, refetch } = useStudy(studyId);
  if (data) return <Editor key={studyId} study={data} selected={selectedTab} />;
  return (
    <Page title={t('list.study')} lead={<UpLink href="/admin/studies">{t('title')}</UpLink>}>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={360} maw={1000} aria-busy />}
    </Page>
  );
}
