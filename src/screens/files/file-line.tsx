import { Anchor, Group, Stack, Text } from '@mantine/core';
import {
  IconFileSpreadsheet,
  IconFileText,
  IconFileTypePdf,
  IconMovie,
  IconPhoto,
  type Icon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredFile } from '#contract/files.ts';
import { scanObstacle } from '#domain/files/scan.ts';
import { fileSize } from './file-size.ts';
import { ScanBadge } from './scan-badge.tsx';

const MAX_SHOWN_LENGTH = 35;
const KEPT_END = 10;
const ICONS: [RegExp, Icon][] = [
  [/pdf/, IconFileTypePdf],
  [/^image/, IconPhoto],
  [/^video/, IconMovie],
  [/sheet|excel|csv/, IconFileSpreadsheet],
];

const shortened = (name: string): string =>
  name.length > MAX_SHOWN_LENGTH ? `${name.slice(0, MAX_SHOWN_LENGTH - KEPT_END - 1)}…${name.slice(-KEPT_END)}` : name;

interface FileLineProps {
  file: StoredFile;
  details?: (string | false | null)[];
  onOpen: () => void;
  /** At the end of the line, such as a menu. */
  children?: ReactNode;
}

export function FileLine({
  file: { fileName, contentType, size, malwareScanResult },
  details = [],
  onOpen,
  children,
}: FileLineProps): ReactNode {
  const { t } = useTranslation('files');
  const Picture = ICONS.find(([pattern]) => pattern.test(contentType))?.[1] ?? IconFileText;
  const name = {
    size: 'sm',
    fw: 550,
    title: fileName,
    style: { overflowWrap: 'anywhere' },
    children: shortened(fileName),
  } as const;
  return (
    <Group wrap="nowrap" gap="xs">
      <Picture size={22} stroke={1.5} style={{ flex: 'none' }} aria-hidden />
      <Stack gap={0} flex={1} miw={0} align="flex-start">
        {scanObstacle(malwareScanResult) ? (
          <Text {...name} />
        ) : (
          <Anchor component="button" type="button" ta="left" onClick={onOpen} {...name} />
        )}
        <Text size="xs" c="dimmed">
          {[fileSize(size, t), ...details].filter(Boolean).join(' · ')}
        </Text>
        {malwareScanResult === 'Malicious' && <Text size="xs">{t('malwareNotice')}</Text>}
      </Stack>
      <ScanBadge result={malwareScanResult} />
      {children}
    </Group>
  );
}
