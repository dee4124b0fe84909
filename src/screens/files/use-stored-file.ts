import { useDisclosure } from '@mantine/hooks';
import type { StoredFile } from '#contract/files.ts';
import { isViewable, type FileFacts } from '#domain/files/documents.ts';
import { scanObstacle } from '#domain/files/scan.ts';
import type { FetchLink } from '#services/files.ts';
import { useFileDownload } from './viewer/use-view-file.ts';

interface StoredFileActions {
  mayView: boolean;
  mayDownload: boolean;
  /** Views the file if the viewer can show it, and downloads it otherwise. */
  open: () => void;
  download: () => void;
  /** Spread it on a `FileViewer`. Undefined while that is closed. */
  viewer: { file: FileFacts; fetchLink: FetchLink; onClose: () => void } | undefined;
}

export function useStoredFile(file: StoredFile, fetchLink: FetchLink): StoredFileActions {
  const [isViewed, { open, close }] = useDisclosure();
  const { onClick: download } = useFileDownload(file.fileName, fetchLink);
  const mayDownload = !scanObstacle(file.malwareScanResult);
  const mayView = mayDownload && isViewable(file);
  return {
    mayView,
    mayDownload,
    open: mayView ? open : download,
    download,
    viewer: isViewed && mayView ? { file: { ...file, name: file.fileName }, fetchLink, onClose: close } : undefined,
  };
}
