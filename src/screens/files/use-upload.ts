import { useRef, useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { MediaKind } from '#domain/files/media.ts';
import { uploadFileMachine } from '#machines/workflows/shared/upload-file.ts';
import { uploadMedia, type Sending } from '#services/files.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

export interface Upload {
  state: SnapshotFrom<typeof uploadFileMachine>;
  fileName: string;
  percent: number;
  choose: (file: File) => void;
  cancel: () => void;
  retry: () => void;
}

export function useUpload(store: (sending: Sending) => Promise<void>): Upload {
  const chosen = useRef({ file: new File([], ''), idempotencyKey: '' });
  const [{ fileName, percent }, setProgress] = useState({ fileName: '', percent: 0 });
  const upload = fromPromise<void>(({ signal }) => {
    const { name } = chosen.current.file;
    setProgress({ fileName: name, percent: 0 });
    return store({
      ...chosen.current,
      signal,
      onUploadProgress: ({ progress = 0 }) => setProgress({ fileName: name, percent: Math.round(progress * 100) }),
    });
  });
  const [state, send] = useWorkflow(uploadFileMachine.provide({ actors: { upload } }));
  return {
    state,
    fileName,
    percent,
    choose: (file) => {
      if (!state.can({ type: 'choose' })) return;
      chosen.current = { file, idempotencyKey: crypto.randomUUID() };
      send({ type: 'choose' });
    },
    cancel: () => send({ type: 'cancel' }),
    retry: () => send({ type: 'retry' }),
  };
}

export const useMediaUpload = (kind: MediaKind, onStored: (fileId: string) => void): Upload =>
  useUpload(async (sending) => {
    const fileId = await uploadMedia(kind, sending);
    if (!sending.signal.aborted) onStored(fileId);
  });
