import { useEffect, useState } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import { viewFileMachine } from '#machines/workflows/shared/view-file.ts';
import { readLinkedFile, saveLinkedFile, type FetchLink } from '#services/files.ts';
import { useDownload, type DownloadButton } from '../../shared/use-download.ts';
import { useWorkflow } from '../../shared/use-workflow.ts';
import { openContent, type Content } from './open-content.ts';

interface ViewFile {
  state: SnapshotFrom<typeof viewFileMachine>;
  content: Content | undefined;
  refresh: () => void;
}

export function useViewFile(contentType: string, fetchLink: FetchLink): ViewFile {
  const [content, setContent] = useState<Content>();
  useEffect(() => content?.close, [content]);
  const load = fromPromise<void>(async ({ signal }) => {
    const opened = await openContent(await readLinkedFile(await fetchLink('view'), signal), contentType);
    if (signal.aborted) opened.close();
    else setContent(opened);
  });
  const [state, send] = useWorkflow(viewFileMachine.provide({ actors: { load } }));
  return { state, content, refresh: () => send({ type: 'refresh' }) };
}

export const useFileDownload = (name: string, fetchLink: FetchLink): DownloadButton =>
  useDownload(() => saveLinkedFile(name, fetchLink));
