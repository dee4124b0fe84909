import { Skeleton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useSearchParams } from 'wouter';
import { formAddress } from '#domain/forms/addresses.ts';
import type { Form } from '#domain/forms/form.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { FormStateBadge } from '../forms/form-badges.tsx';
import Preview from './preview.tsx';
import { useStoredForm, useStoredVersion } from './use-stored-form.ts';

function VersionPreview({ form, formVersionId }: { form: Form; formVersionId: string }): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { data: version, error, refetch } = useStoredVersion(form.formId, formVersionId);
  const context = version && (
    <>
      <Text c="dimmed">{t('forms:versionNumber', { version: version.formVersion })}</Text>
      <FormStateBadge state={version.state} />
    </>
  );
  return (
    <Page title={form.name} context={context} lead={<UpLink href={formAddress(form)}>{t('preview.back')}</UpLink>}>
      {version ? (
        <Preview json={version.json} />
      ) : error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : (
        <Skeleton h={320} />
      )}
    </Page>
  );
}

function FormPreview({ formId, formVersionId }: { formId: string; formVersionId: string | null }): ReactNode {
  const { data: form, error, refetch } = useStoredForm(formId);
  if (form) return <VersionPreview form={form} formVersionId={formVersionId ?? form.formVersionId} />;
  return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={320} m="lg" w="auto" />;
}

export default function PreviewScreen(): ReactNode {
  const [query] = useSearchParams();
  const formId = query.get('formId');
  return formId ? (
    <FormPreview formId={formId} formVersionId={query.get('formVersionId')} />
  ) : (
    <Redirect replace to="/admin/form-library" />
  );
}
