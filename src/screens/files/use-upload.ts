import { useState } from 'react';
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
  /** Sends the same file under another name. */
  rename: (name: string) => void;
}

class Choice {
  file = new File([], '');
  key = '';

  replace(file: File): void {
    this.file = file;
    this.key = crypto.randomUUID();
  }
}

export function useUpload(store: (sending: Sending) => Promise<void>): Upload {
  const [chosen] = useState(() => new Choice());
  const [{ fileName, percent }, setProgress] = useState({ fileName: '', percent: 0 });
  const upload = fromPromise<void>(({ signal }) => {
    const { name } = chosen.file;
    setProgress({ fileName: name, percent: 0 });
    return store({
      file: chosen.file,
      idempotencyKey: chosen.key,
      signal,
      onUploadProgress: ({ progress = 0 }) => setProgress({ fileName: name, percent: Math.round(progress * 100) }),
    });
  });
  const [state, send] = useWorkflow(uploadFileMachine.provide({ actors: { upload } }));
  const choose = (file: File): void => {
    if (!state.can({ type: 'choose' })) return;
    chosen.replace(file);
    send({ type: 'choose' });
  };
  return {
    state,
    fileName,
    percent,
    choose,
    rename: (name) => choose(new File([chosen.file], name)),
    cancel: () => send({ type: 'cancel' }),
    retry: () => send({ type: 'retry' }),
  };
}

export const useMediaUpload = (kind: MediaKind, onStored: (fileId: string) => void): Upload =>
  useUpload(async (sending) => {
    const fileId = await uploadMedia(kind, sending);
    if (!sending.signal.aborted) onStored(fileId);
  });
