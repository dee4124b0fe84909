import { useTranslation } from 'react-i18next';
import type { LibraryItem } from '#contract/library.ts';
import { libraryAddress, type Shelf } from '#domain/library/rules.ts';
import type { FetchLink } from '#services/files.ts';
import { libraryLink } from '#services/library.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useStoredFile } from '../files/use-stored-file.ts';

/** Browsers offer the clipboard's interface only over HTTPS. */
async function copyText(text: string): Promise<void> {
  if (navigator.clipboard as Clipboard | undefined) return navigator.clipboard.writeText(text);
  const copy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', copy);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', copy);
  if (!isCopied) throw new Error('The browser refused to copy.');
}

export const versionLink = (shelf: Shelf, { id }: LibraryItem, version: number): FetchLink =>
  libraryLink(shelf, id, version);

export function useItemFile(shelf: Shelf, item: LibraryItem): ReturnType<typeof useStoredFile> {
  const { fileId, name, contentType, size, malwareScanResult } = item;
  return useStoredFile(
    {
      fileId: fileId ?? '',
      fileName: name,
      contentType: contentType ?? '',
      size,
      malwareScanResult: malwareScanResult ?? 'Clean',
    },
    versionLink(shelf, item, item.version),
  );
}

/** The link leads to the item in the library, so it works only for those who may see it. */
export function useCopyLink(shelf: Shelf, { id, directory, path, fullPath }: LibraryItem): () => void {
  const { t } = useTranslation('library');
  const address = directory ? libraryAddress(shelf, fullPath) : libraryAddress(shelf, path, id);
  return () =>
    void copyText(`${location.origin}/crm${address}`).then(
      () => toastSuccess(t('linkCopied')),
      () => toastError(t('linkCopyFailed')),
    );
}
