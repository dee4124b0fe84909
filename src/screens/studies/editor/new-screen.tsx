import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'wouter';
import { editStudyPath } from '#domain/studies/addresses.ts';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { RegistryLookup } from './registry-lookup.tsx';
import { StudyTabs } from './study-tabs.tsx';
import { useStudyForm } from './use-study-form.ts';

export default function NewStudyScreen(): ReactNode {
  const { t } = useTranslation('studies');
  const [, navigate] = useLocation();
  const [parameters, setParameters] = useSearchParams();
  const selected = parameters.get('tab') ?? undefined;
  const edit = useStudyForm(undefined, (studyId) => navigate(editStudyPath(studyId, selected), { replace: true }));
  return (
    <Page title={t('new')} lead={<UpLink href="/admin/studies">{t('title')}</UpLink>}>
      <RegistryLookup edit={edit} />
      <StudyTabs
        edit={edit}
        study={undefined}
        selected={selected}
        onSelect={(tab) => setParameters({ tab }, { replace: true })}
      />
    </Page>
  );
}
