import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDatabaseExport } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mayExportData } from '#domain/exports/rights.ts';
import { useAccount } from '../session/use-account.ts';

const ExportDataDialog = lazy(() => import('./export-data-dialog.tsx'));

export function ExportDataButton({ studyId }: { studyId: string }): ReactNode {
  const { t } = useTranslation('exports');
  const [isOpen, { open, close }] = useDisclosure();
  if (!useAccount().may(mayExportData, { studyId })) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconDatabaseExport size={16} aria-hidden />} onClick={open}>
        {t('open')}
      </Button>
      <Suspense>{isOpen && <ExportDataDialog studyId={studyId} onClose={close} />}</Suspense>
    </>
  );
}
