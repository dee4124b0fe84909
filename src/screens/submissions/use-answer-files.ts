import { createElement, useMemo } from 'react';
import { addAnswerFile, answerFileLink } from '#services/submissions.ts';
import type { FileStore } from '../survey/file-field.tsx';
import { AnswerFile } from './answer-file.tsx';
import type { AnswerSheet } from './answer-sheet.ts';

export function useAnswerFiles(sheet: AnswerSheet): FileStore {
  return useMemo(
    () => ({
      store: async (sending) => {
        const { fileId, fileName, contentType } = await addAnswerFile(await sheet.started(), sending);
        return { name: fileName, type: contentType, content: fileId };
      },
      show: (file) =>
        createElement(AnswerFile, { file, fetchLink: answerFileLink(sheet.stored?.submissionId ?? '', file.content) }),
    }),
    [sheet],
  );
}
