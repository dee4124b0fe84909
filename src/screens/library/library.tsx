import { Button, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import '@mantine/dropzone/styles.css';
import { IconFolderPlus, IconLink, IconUpload } from '@tabler/icons-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import { foldersAround } from '#domain/library/dropped.ts';
import { MAX_LIBRARY_MEGABYTES, ROOT, segmentsOf, type Shelf } from '#domain/library/rules.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { toastError } from '#ui/toasts.ts';
import { DetailsDrawer } from './details-drawer.tsx';
import { FolderContents } from './folder-contents.tsx';
import { NewItemDialog, RenameDialog } from './item-forms.tsx';
import classes from './library.module.css';
import { Sidebar } from './sidebar.tsx';
import { Toolbar } from './toolbar.tsx';
import { useLibrary } from './use-library.ts';
import type { Uploads } from './use-upload-queue.ts';

/** A study's, the organisation's or the resource library. */
export function Library({ shelf, onUpload }: { shelf: Shelf; onUpload: Uploads['add'] }): ReactNode {
  const { t } = useTranslation('library');
  const library = useLibrary(shelf);
  const { view, mayEdit, isSearching, deletion } = library;
  const [adding, setAdding] = useState<'folder' | 'link'>();
  const [renamed, setRenamed] = useState<LibraryItem>();
  const chooseFiles = useRef<() => void>(null);
  const mayAdd = mayEdit && !isSearching;
  const rootRefusal = view.path === ROOT && describeFailure({ code: 'RootProhibited' });
  const inFolder = (act: () => void): void => (rootRefusal ? toastError(rootRefusal) : act());
  const drop = (files: File[]): void => {
    const upload = (): void => onUpload(shelf, { path: view.path }, files);
    if (files.every((file) => foldersAround(file).length > 0)) upload();
    else inFolder(upload);
  };
  const icon = { size: 16, 'aria-hidden': true };
  const actions = mayAdd && (
    <>
      <Button
        variant="default"
        size="xs"
        leftSection={<IconFolderPlus {...icon} />}
        onClick={() => setAdding('folder')}
      >
        {t('createFolder')}
      </Button>
      <Button
        variant="default"
        size="xs"
        leftSection={<IconLink {...icon} />}
        onClick={() => inFolder(() => setAdding('link'))}
      >
        {t('addLink')}
      </Button>
      <Button size="xs" leftSection={<IconUpload {...icon} />} onClick={() => inFolder(() => chooseFiles.current?.())}>
        {t('upload')}
      </Button>
    </>
  );
  return (
    <div className={classes.split}>
      <Sidebar library={library} />
      <Dropzone
        unstyled
        className={classes.pane}
        openRef={chooseFiles}
        disabled={!mayAdd}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        useFsAccessApi={false}
        inputProps={{ style: { display: 'none' } }}
        aria-disabled={false}
        onDrop={drop}
      >
        <Stack gap="sm">
          <Toolbar library={library}>{actions}</Toolbar>
          <FolderContents
            library={library}
            onRename={setRenamed}
            onNewVersion={({ id, version }, file) => onUpload(shelf, { id, version }, [file])}
          />
          {mayAdd && !rootRefusal && (
            <Text size="xs" c="dimmed">
              {t('dropHint', { megabytes: MAX_LIBRARY_MEGABYTES })}
            </Text>
          )}
        </Stack>
        <Dropzone.Accept>
          <div className={classes.overlay}>
            {rootRefusal ? t('dropFolders') : t('dropHere', { name: segmentsOf(view.path).at(-1) })}
          </div>
        </Dropzone.Accept>
      </Dropzone>
      {/* A form waits for its draft, which must not blank the screen behind it. */}
      <Suspense>
        {adding && <NewItemDialog shelf={shelf} path={view.path} kind={adding} onClose={() => setAdding(undefined)} />}
        {renamed && <RenameDialog shelf={shelf} item={renamed} onClose={() => setRenamed(undefined)} />}
        {view.fileId && <DetailsDrawer key={view.fileId} library={library} id={view.fileId} />}
      </Suspense>
      <ConfirmDialog
        {...deletion.dialog}
        title={t('delete.title', { name: deletion.subject[1] })}
        confirmLabel={t('delete.action')}
      >
        {t(deletion.subject[2] === 'folder' ? 'delete.folder' : 'delete.file')}
      </ConfirmDialog>
    </div>
  );
}
