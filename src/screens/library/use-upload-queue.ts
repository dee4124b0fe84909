import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { placeOf } from '#domain/library/dropped.ts';
import type { Shelf } from '#domain/library/rules.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { createDroppedFolders, uploadToLibrary, type Destination } from '#services/library.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useUpload, type Upload } from '../files/use-upload.ts';
import { useLeaveGuard, type Leaving } from '../shared/use-leave-guard.ts';

const AT_ONCE = 3;
const MAX_FILES = 500;
const CLOSES_AFTER_MS = 1000;

export interface QueuedFile {
  key: string;
  shelf: Shelf;
  to: Destination;
  file: File;
  /** How its latest try ended. */
  outcome?: 'stored' | 'collided' | 'failed';
}

export interface Uploads {
  queue: QueuedFile[];
  isBusy: boolean;
  add: (shelf: Shelf, to: Destination, files: File[]) => void;
  mayStart: (entry: QueuedFile) => boolean;
  report: (key: string, outcome: QueuedFile['outcome']) => void;
  remove: (key: string) => void;
  leaving: Leaving;
}

/** Decides whose turn it is. Each file then runs the upload workflow by itself. */
export function useUploadQueue(): Uploads {
  const { t } = useTranslation('library');
  const [queue, setQueue] = useState<QueuedFile[]>([]);
  const pending = queue.filter(({ outcome }) => !outcome);
  const storedCount = queue.every(({ outcome }) => outcome === 'stored') ? queue.length : 0;
  useEffect(() => {
    if (storedCount === 0) return undefined;
    const closing = setTimeout(() => {
      toastSuccess(t('uploads.done', { count: storedCount }));
      setQueue([]);
    }, CLOSES_AFTER_MS);
    return () => clearTimeout(closing);
  }, [storedCount, t]);
  return {
    queue,
    isBusy: pending.length > 0,
    add: (shelf, to, files) => {
      if (queue.length + files.length > MAX_FILES) return toastError(t('uploads.tooMany', { max: MAX_FILES }));
      const added = files.map((file) => ({
        key: crypto.randomUUID(),
        shelf,
        to: 'path' in to ? { path: placeOf(file, to.path) } : to,
        file,
      }));
      const enqueue = (): void => setQueue((current) => [...current, ...added]);
      if (!('path' in to)) return enqueue();
      return void createDroppedFolders(shelf, to.path, files).then(enqueue, (error: unknown) =>
        toastError(describeFailure(failureOf(error))),
      );
    },
    mayStart: (entry) => pending.slice(0, AT_ONCE).includes(entry),
    report: (key, outcome) =>
      setQueue((current) => current.map((entry) => (entry.key === key ? { ...entry, outcome } : entry))),
    remove: (key) => setQueue((current) => current.filter((entry) => entry.key !== key)),
    leaving: useLeaveGuard(pending.length > 0, () => setQueue([])),
  };
}

export interface QueuedUpload extends Upload {
  /** Sends the file as the next version of the one whose name it has. */
  replace: (existing: Destination) => void;
}

export function useQueuedUpload(uploads: Uploads, entry: QueuedFile): QueuedUpload {
  const destination = useRef(entry.to);
  const upload = useUpload(async (sending) => {
    uploads.report(entry.key, undefined);
    try {
      await uploadToLibrary(entry.shelf, destination.current, sending);
      uploads.report(entry.key, 'stored');
    } catch (error) {
      uploads.report(entry.key, failureOf(error).code.endsWith('NameTaken') ? 'collided' : 'failed');
      throw error;
    }
  });
  const isDue = uploads.mayStart(entry) && upload.fileName === '';
  const start = useEffectEvent(() => upload.choose(entry.file));
  useEffect(() => {
    if (isDue) start();
  }, [isDue]);
  return {
    ...upload,
    replace: (existing) => {
      destination.current = existing;
      upload.rename(upload.fileName);
    },
  };
}
