import { ActionIcon, Box, Group, Skeleton, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronRight, IconFolder, IconFolderOpen, IconHome, IconStar } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryNode } from '#contract/library.ts';
import { MAX_FILE_NAME_LENGTH } from '#domain/files/file-name.ts';
import { ROOT } from '#domain/library/rules.ts';
import { foldText } from '#domain/platform/text.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { fileSize } from '../files/file-size.ts';
import { shortName } from './item-text.ts';
import classes from './library.module.css';
import type { LibraryModel } from './use-library.ts';

const TOGGLE_SIZE = 24;

const leadsToMatch = (folder: LibraryNode, search: string): boolean =>
  foldText(folder.name).includes(search) || (folder.files ?? []).some((child) => leadsToMatch(child, search));

function Branch({ library, folder }: { library: LibraryModel; folder: LibraryNode }): ReactNode {
  const { t } = useTranslation('library');
  const { view, search, isSearching } = library;
  const { name, fullPath, files = [] } = folder;
  const isOnPath = `${view.path}/`.startsWith(`${fullPath}/`);
  const [choice, setChoice] = useState<{ isOpen: boolean; wasOnPath: boolean }>();
  // Going into a folder opens its branch again.
  const isOpen = search !== '' || (choice && (choice.wasOnPath || !isOnPath) ? choice.isOpen : isOnPath);
  const isCurrent = !isSearching && view.path === fullPath;
  const [Chevron, Folder] = [isOpen ? IconChevronDown : IconChevronRight, isCurrent ? IconFolderOpen : IconFolder];
  return (
    <li>
      <Group gap={0} wrap="nowrap" pl={files.length > 0 ? 0 : TOGGLE_SIZE}>
        {files.length > 0 && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={TOGGLE_SIZE}
            aria-label={t('foldersIn', { name })}
            aria-expanded={isOpen}
            onClick={() => setChoice({ isOpen: !isOpen, wasOnPath: isOnPath })}
          >
            <Chevron size={14} aria-hidden />
          </ActionIcon>
        )}
        <UnstyledButton
          className={classes.place}
          title={name}
          aria-current={isCurrent}
          onClick={() => library.openFolder(fullPath)}
        >
          <Folder size={16} aria-hidden />
          {shortName(name)}
        </UnstyledButton>
      </Group>
      {isOpen && files.length > 0 && <Branches library={library} folders={files} />}
    </li>
  );
}

function Branches({ library, folders }: { library: LibraryModel; folders: LibraryNode[] }): ReactNode {
  const search = foldText(library.search.trim());
  return (
    <ul>
      {folders
        .filter((folder) => leadsToMatch(folder, search))
        .map((folder) => (
          <Branch key={folder.id} library={library} folder={folder} />
        ))}
    </ul>
  );
}

export function Sidebar({ library }: { library: LibraryModel }): ReactNode {
  const { t } = useTranslation('library');
  const { t: files } = useTranslation('files');
  const { tree, view, isSearching } = library;
  const storage = tree.data?.storage;
  return (
    <Stack component="nav" aria-label={t('folders')} gap="xs">
      <SearchBox
        aria-label={t('search')}
        maxLength={MAX_FILE_NAME_LENGTH}
        value={library.search}
        onChange={library.setSearch}
      />
      <div className={classes.folders}>
        <UnstyledButton
          className={classes.place}
          aria-current={view.favourites}
          onClick={() => library.show({ path: view.path, favourites: true, page: 0 })}
        >
          <IconStar size={16} aria-hidden />
          {t('favourites')}
        </UnstyledButton>
        <UnstyledButton
          className={classes.place}
          aria-current={!isSearching && view.path === ROOT}
          onClick={() => library.openFolder(ROOT)}
        >
          <IconHome size={16} aria-hidden />
          {t('home')}
        </UnstyledButton>
        {tree.isPending && <Skeleton h={90} mt={4} />}
        {tree.data && <Branches library={library} folders={tree.data.content} />}
        {tree.data?.content.length === 0 && (
          <Text size="sm" c="dimmed" p={6}>
            {t('noFolders')}
          </Text>
        )}
      </div>
      {storage && (
        <Box px={6} pt="xs" style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}>
          <Text size="sm" fw={600}>
            {t('storage.used', { size: fileSize(storage.withVersions, files) })}
          </Text>
          <Text size="xs" c="dimmed">
            {t('storage.files', { count: storage.files })}
            {storage.withVersions > storage.latest &&
              ` · ${t('storage.earlier', { size: fileSize(storage.withVersions - storage.latest, files) })}`}
          </Text>
        </Box>
      )}
    </Stack>
  );
}
