import { Button, Group } from '@mantine/core';
import { IconDownload, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ReportActionsProps {
  onExport: () => void;
  onPrint?: () => void;
}

export function ReportActions({ onExport, onPrint = print }: ReportActionsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Group gap="xs" data-not-printed>
      <Button variant="default" leftSection={<IconPrinter size={16} aria-hidden />} onClick={() => onPrint()}>
        {t('print')}
      </Button>
      <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={onExport}>
        {t('exportCsv')}
      </Button>
    </Group>
  );
}
