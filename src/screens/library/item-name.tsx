import { Anchor, Badge, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import { ScanBadge } from '../files/scan-badge.tsx';
import { FileViewer } from '../files/viewer/file-viewer.tsx';
import { shortName } from './item-text.ts';
import { useItemFile } from './use-item-actions.ts';
import type { LibraryModel } from './use-library.ts';

/** Opens the folder, the link or the file. */
export function ItemName({ library, item }: { library: LibraryModel; item: LibraryItem }): ReactNode {
  const { t } = useTranslation(['library', 'files']);
  const { mayDownload, open, viewer } = useItemFile(library.shelf, item);
  const { name, directory, linkURL, malwareScanResult, alertCount } = item;
  const { deletion, view, isSearching } = library;
  const children = view.mode === 'grid' ? shortName(name) : name;
  const text = { size: 'sm', fw: 550, title: name, style: { overflowWrap: 'anywhere' }, children } as const;
  return (
    <Stack gap={0} miw={0}>
      <Group gap={6}>
        {linkURL && <Anchor href={linkURL} target="_blank" rel="noopener noreferrer" {...text} />}
        {!linkURL && mayDownload && (
          <Anchor
            component="button"
            ta="left"
            onClick={directory ? () => library.openFolder(item.fullPath) : open}
            {...text}
          />
        )}
        {!mayDownload && <Text {...text} />}
        {item.isFavourite && (
          <IconStarFilled size={13} color="var(--mantine-color-yellow-6)" title={t('isFavourite')} />
        )}
        {malwareScanResult && !mayDownload && <ScanBadge result={malwareScanResult} />}
        {directory && alertCount > 0 && (
          <Badge variant="light" color="red" tt="none" leftSection={<IconAlertTriangle size={12} aria-hidden />}>
            {t('alerts', { count: alertCount })}
          </Badge>
        )}
        {deletion.dialog.busy && deletion.subject[0] === item.id && (
          <Badge variant="light" color="gray" tt="none">
            {t('deleting')}
          </Badge>
        )}
      </Group>
      {malwareScanResult === 'Malicious' && <Text size="xs">{t('files:malwareNotice')}</Text>}
      {isSearching && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {item.path}
        </Text>
      )}
      {viewer && <FileViewer {...viewer} />}
    </Stack>
  );
}
