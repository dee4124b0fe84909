import { Anchor } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import type { FileAnswer } from '#domain/forms/answer.ts';
import type { FetchLink } from '#services/files.ts';
import { useStoredFile } from '../files/use-stored-file.ts';
import { FileViewer } from '../files/viewer/file-viewer.tsx';
import classes from './submissions.module.css';

export function AnswerFile({
  file: { name, type = '', content },
  fetchLink,
}: {
  file: FileAnswer[number];
  fetchLink: FetchLink;
}): ReactNode {
  // An answer holds no size or scan result. The server refuses the link of a file that is not clean, and says why.
  const stored = {
    fileId: content,
    fileName: name,
    contentType: type,
    size: 0,
    malwareScanResult: 'Not scanned',
  } as const;
  const { open, viewer } = useStoredFile(stored, fetchLink);
  return (
    <>
      <Anchor component="button" type="button" size="sm" ta="left" className={classes.words} onClick={open}>
        {name}
      </Anchor>
      <Suspense>{viewer && <FileViewer {...viewer} />}</Suspense>
    </>
  );
}
