import { Badge } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ScanResult } from '#domain/files/scan.ts';

const COLOURS = { 'Not scanned': 'gray', Scanning: 'blue', Clean: 'teal', Malicious: 'red' };

export function ScanBadge({ result }: { result: ScanResult }): ReactNode {
  const { t } = useTranslation('files');
  return (
    <Badge
      variant="light"
      color={COLOURS[result]}
      tt="none"
      flex="none"
      leftSection={result === 'Malicious' && <IconAlertTriangle size={12} aria-hidden />}
    >
      {t(`scan.${result}`)}
    </Badge>
  );
}
