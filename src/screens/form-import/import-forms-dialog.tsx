import { Alert, Button, Group, Skeleton, Stack, Tabs, Text } from '@mantine/core';
import { IconAlertCircle, IconCheck, IconFileUpload } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_IMPORT_MEGABYTES } from '#domain/form-import/limits.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { StackedModal } from '../shared/stacked-modal.tsx';
import { ImportReport } from './import-report.tsx';
import { useImportForms } from './use-import-forms.ts';

const ImportPreview = lazy(() => import('./import-preview.tsx'));

export default function ImportFormsDialog({ studyId, onClose }: { studyId?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['form-import', 'common']);
  const { state, fileName, report, chooseFile, confirm, cancel, saveReport } = useImportForms(studyId);
  const { failure } = state.context;
  const [isReading, isStoring, isImported] = [
    state.matches('reading'),
    state.matches('storing'),
    state.matches('imported'),
  ];
  const count = report?.forms.length ?? 0;
  const choose = (
    <ChooseFileButton accept=".csv,.tsv,.txt,.json" onChoose={chooseFile} loading={isReading} disabled={isStoring}>
      {t(report ? 'chooseAnother' : 'choose')}
    </ChooseFileButton>
  );
  return (
    <StackedModal
      title={t('title')}
      size={report ? 900 : 560}
      onClose={() => isStoring || onClose()}
      closeOnClickOutside={false}
    >
      <Stack gap="sm">
        {failure && (
          <Alert color="red" icon={<IconAlertCircle size={18} />} py="xs">
            {describeFailure(failure)}
          </Alert>
        )}
        {!report && (
          <EmptyState
            icon={IconFileUpload}
            title={t('formats')}
            description={t('hint', { megabytes: MAX_IMPORT_MEGABYTES })}
          >
            <Group gap="xs">
              {choose}
              {isReading && (
                <Button variant="subtle" color="gray" onClick={cancel}>
                  {t('stop')}
                </Button>
              )}
            </Group>
          </EmptyState>
        )}
        {report && (
          <>
            {isImported ? (
              <Alert color="green" icon={<IconCheck size={18} />} py="xs">
                {t('imported', { count })}
              </Alert>
            ) : (
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {t('found', { count, fileName })}
              </Text>
            )}
            <Tabs defaultValue={report.warnings.length > 0 ? 'report' : 'preview'} keepMounted={false}>
              <Tabs.List mb="sm">
                <Tabs.Tab value="report">{t('report', { total: report.warnings.length })}</Tabs.Tab>
                <Tabs.Tab value="preview">{t('preview')}</Tabs.Tab>
              </Tabs.List>
              <Tabs.Panel value="report">
                <ImportReport warnings={report.warnings} onSave={saveReport} />
              </Tabs.Panel>
              <Tabs.Panel value="preview">
                <Suspense fallback={<Skeleton h={320} />}>
                  <ImportPreview forms={report.forms} />
                </Suspense>
              </Tabs.Panel>
            </Tabs>
            <Group justify="flex-end" gap="xs">
              {!isImported && choose}
              <Button onClick={isImported ? onClose : confirm} loading={isStoring}>
                {isImported ? t('done') : t('confirm', { count })}
              </Button>
            </Group>
          </>
        )}
      </Stack>
    </StackedModal>
  );
}
