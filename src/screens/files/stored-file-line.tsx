import type { ReactNode } from 'react';
import type { StoredFile } from '#contract/files.ts';
import type { FetchLink } from '#services/files.ts';
import { FileLine } from './file-line.tsx';
import { useStoredFile } from './use-stored-file.ts';
import { FileViewer } from './viewer/file-viewer.tsx';

/** A file that can only be opened. */
export function StoredFileLine({
  file,
  fetchLink,
  details,
}: {
  file: StoredFile;
  fetchLink: FetchLink;
  details?: (string | null)[];
}): ReactNode {
  const { open, viewer } = useStoredFile(file, fetchLink);
  return (
    <>
      <FileLine file={file} details={details} onOpen={open} />
      {viewer && <FileViewer {...viewer} />}
    </>
  );
}
