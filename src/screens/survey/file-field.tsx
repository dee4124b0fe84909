import { Box, CloseButton, Group, Stack, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { createContext, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionFileModel } from 'survey-core';
import { DOCUMENT_ACCEPT } from '#domain/files/documents.ts';
import type { FileAnswer } from '#domain/forms/answer.ts';
import { MAX_FILES_PER_ANSWER } from '#domain/forms/limits.ts';
import type { Sending } from '#services/files.ts';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { UploadStatus } from '../files/upload-status.tsx';
import { useUpload } from '../files/use-upload.ts';
import { useModelChanges } from './use-model-changes.ts';
import { useUploadGuard } from './use-upload-guard.ts';

export interface FileStore {
  store: (sending: Sending) => Promise<FileAnswer[number]>;
  show: (file: FileAnswer[number]) => ReactNode;
}

/** Without a provider, as in a preview, a chosen file is named and goes nowhere. */
export const FileStoreContext = createContext<FileStore>({
  store: ({ file, idempotencyKey }) => Promise.resolve({ name: file.name, content: idempotencyKey }),
  show: ({ name }) => <Text>{name}</Text>,
});

const filesIn = (model: QuestionFileModel): FileAnswer => [...((model.value as FileAnswer | undefined) ?? [])];

function setFiles(model: QuestionFileModel, files: FileAnswer): void {
  if (files.length > 0) model.value = files;
  else model.clearValue();
}

export function FileField({ model }: { model: QuestionFileModel }): ReactNode {
  const { t } = useTranslation(['survey', 'files']);
  const { store, show } = use(FileStoreContext);
  useModelChanges(model);
  const upload = useUpload(async (sending) => {
    const stored = await store(sending);
    if (!sending.signal.aborted) setFiles(model, [...filesIn(model), stored]);
  });
  useUploadGuard(model, upload);
  const files = filesIn(model);
  const hasRoom = files.length < (model.allowMultiple ? MAX_FILES_PER_ANSWER : 1);
  return (
    <Stack gap="xs">
      {files.map((file) => (
        <Group key={file.content} gap="xs" wrap="nowrap">
          <Box miw={0}>{show(file)}</Box>
          {!model.isReadOnly && (
            <CloseButton
              aria-label={t('removeFile', { name: file.name })}
              onClick={() =>
                setFiles(
                  model,
                  files.filter((other) => other !== file),
                )
              }
            />
          )}
        </Group>
      ))}
      {model.isReadOnly && files.length === 0 && <Text c="dimmed">{t('noFile')}</Text>}
      <UploadStatus upload={upload} />
      {!model.isReadOnly && hasRoom && upload.state.can({ type: 'choose' }) && (
        <ChooseFileButton
          {...{ id: model.inputId }}
          size="xs"
          w="fit-content"
          accept={DOCUMENT_ACCEPT}
          aria-describedby={model.ariaTitleId}
          leftSection={<IconPaperclip size={14} aria-hidden />}
          onChoose={upload.choose}
        >
          {t('attach')}
        </ChooseFileButton>
      )}
    </Stack>
  );
}
