import { Button, Skeleton } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { BuiltInCourses } from './built-in-courses.tsx';
import { useLearningPlatform } from './use-courses.ts';

export default function LearningAdminScreen(): ReactNode {
  const { t } = useTranslation('learning');
  const { data, error, refetch } = useLearningPlatform();
  if (!data)
    return (
      <Page title={t('admin.title')}>
        {error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={240} />}
      </Page>
    );
  if (!data.url || !data.frameUrl) return <BuiltInCourses />;
  return (
    <Page
      fill
      title={t('admin.title')}
      actions={
        <Button
          variant="default"
          component="a"
          href={data.url}
          target="_blank"
          rel="noopener noreferrer"
          leftSection={<IconExternalLink size={16} aria-hidden />}
        >
          {t('admin.openInTab')}
        </Button>
      }
    >
      <iframe
        title={t('admin.platform')}
        src={data.frameUrl}
        sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-modals allow-downloads"
        style={{ flex: 1, minHeight: 480, border: '1px solid var(--mantine-color-default-border)', borderRadius: 6 }}
      />
    </Page>
  );
}
