import { Skeleton, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { LoadFailed } from '#ui/load-failed.tsx';
import { BuilderPage } from './builder-page.tsx';
import { useStoredForm } from './use-stored-form.ts';

function StoredForm({ formId }: { formId: string }): ReactNode {
  const { data: form, error, refetch } = useStoredForm(formId);
  if (form) return <BuilderPage form={form} studyId={form.studyId} />;
  if (error) return <LoadFailed error={error} onRetry={refetch} />;
  return (
    <Stack p="lg" aria-busy>
      <Skeleton h={36} w={220} />
      <Skeleton h={320} />
    </Stack>
  );
}

export default function BuilderScreen(): ReactNode {
  const { formId } = useParams();
  const studyId = useSearchParams()[0].get('studyId');
  return formId ? <StoredForm key={formId} formId={formId} /> : <BuilderPage key={studyId} studyId={studyId} />;
}
