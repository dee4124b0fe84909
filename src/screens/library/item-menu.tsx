import { ActionIcon, Menu } from '@mantine/core';
import {
  IconCopy,
  IconDotsVertical,
  IconDownload,
  IconInfoCircle,
  IconPencil,
  IconStar,
  IconTrash,
  IconUpload,
  type Icon,
} from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import { useCopyLink, useItemFile } from './use-item-actions.ts';
import type { LibraryModel } from './use-library.ts';

export interface ItemCommands {
  library: LibraryModel;
  onRename: (item: LibraryItem) => void;
  onNewVersion: (item: LibraryItem, file: File) => void;
}

export function ItemMenu({ library, item, onRename, onNewVersion }: ItemCommands & { item: LibraryItem }): ReactNode {
  const { t } = useTranslation(['library', 'files']);
  const { shelf, mayEdit, mayDelete } = library;
  const { mayDownload, download } = useItemFile(shelf, item);
  const copyLink = useCopyLink(shelf, item);
  const chooser = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const dropdown = useRef<HTMLDivElement>(null);
  const isFile = item.attachmentType === 'FILE';
  const isMalicious = item.malwareScanResult === 'Malicious';
  // Mantine reports a dismissal for every key and click outside the menu, even while it is closed.
  const takeFocusFromMenu = (): void => {
    if (dropdown.current?.contains(document.activeElement)) button.current?.focus();
  };
  const entry = (Picture: Icon, label: string, act: () => void, disabled = false): ReactNode => (
    <Menu.Item leftSection={<Picture size={16} aria-hidden />} disabled={disabled} onClick={act}>
      {label}
    </Menu.Item>
  );
  return (
    <>
      <Menu position="bottom-end" returnFocus={false} onDismiss={takeFocusFromMenu}>
        <Menu.Target>
          <ActionIcon ref={button} variant="subtle" color="gray" aria-label={t('files:menu', { name: item.name })}>
            <IconDotsVertical size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        {/* The menu's entry is gone by the time a dialog closes, so the dialog must find the focus on the menu's button. */}
        <Menu.Dropdown ref={dropdown} onClickCapture={() => button.current?.focus()}>
          {entry(IconInfoCircle, t('details'), () => library.show({ fileId: item.id }))}
          {entry(IconStar, t(item.isFavourite ? 'unfavourite' : 'favourite'), () => library.toggleFavourite(item))}
          {isFile && entry(IconDownload, t('files:download'), download, !mayDownload)}
          {entry(IconCopy, t('copyLink'), copyLink, isMalicious)}
          {mayEdit && entry(IconPencil, t('rename'), () => onRename(item), isMalicious)}
          {mayEdit && isFile && (
            <Menu.Item leftSection={<IconUpload size={16} aria-hidden />} onClick={() => chooser.current?.click()}>
              {t('files:updateVersion')}
            </Menu.Item>
          )}
          {mayDelete &&
            entry(IconTrash, t('delete.action'), () =>
              library.deletion.ask([item.id, item.name, item.directory ? 'folder' : 'file']),
            )}
        </Menu.Dropdown>
      </Menu>
      {mayEdit && isFile && (
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) onNewVersion(item, currentTarget.files[0]);
            currentTarget.value = '';
          }}
        />
      )}
    </>
  );
}
