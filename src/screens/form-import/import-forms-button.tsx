import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFileUpload } from '@tabler/icons-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const ImportFormsDialog = lazy(() => import('./import-forms-dialog.tsx'));

/** Without `studyId`, the forms go to the library. */
export function ImportFormsButton({ studyId }: { studyId?: string }): ReactNode {
  const { t } = useTranslation('form-import');
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<IconFileUpload size={16} aria-hidden />} onClick={open}>
        {t('open')}
      </Button>
      <Suspense>{isOpen && <ImportFormsDialog studyId={studyId} onClose={close} />}</Suspense>
    </>
  );
}
