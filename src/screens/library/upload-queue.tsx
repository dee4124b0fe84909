import { Button, CloseButton, Group, Modal, Paper, Progress, Stack, Text, TextInput } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { itemNameFault } from '#domain/library/names.ts';
import type { Failure } from '#domain/platform/failure.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { fileSize } from '../files/file-size.ts';
import { UploadStatus } from '../files/upload-status.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { useQueuedUpload, type QueuedFile, type QueuedUpload, type Uploads } from './use-upload-queue.ts';

function CollisionDialog({
  upload,
  failure,
  onSkip,
}: {
  upload: QueuedUpload;
  failure: Failure;
  onSkip: () => void;
}): ReactNode {
  const { t } = useTranslation('library');
  const { cleaned, existingId, version } = failure.params ?? {};
  const [name, setName] = useState(String(cleaned));
  const fault = itemNameFault(name, 'file');
  useFocusReturn();
  return (
    <Modal opened onClose={onSkip} closeOnClickOutside={false} title={t('collision.title')} size={560}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault) upload.rename(name);
        }}
      >
        <Text size="sm" mb="sm" style={{ overflowWrap: 'anywhere' }}>
          {t('collision.message', { name: upload.fileName })}
        </Text>
        <TextInput
          data-autofocus
          label={t('collision.newName')}
          value={name}
          error={fault && describeFailure(fault)}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Group justify="flex-end" gap="xs" mt="lg">
          <Button variant="subtle" color="gray" onClick={onSkip}>
            {t('collision.skip')}
          </Button>
          {existingId && (
            <Button
              variant="default"
              onClick={() => upload.replace({ id: String(existingId), version: Number(version) })}
            >
              {t('collision.asVersion')}
            </Button>
          )}
          <Button type="submit">{t('collision.keepBoth')}</Button>
        </Group>
      </form>
    </Modal>
  );
}

function UploadRow({ uploads, entry }: { uploads: Uploads; entry: QueuedFile }): ReactNode {
  const { t } = useTranslation('library');
  const { t: files } = useTranslation('files');
  const upload = useQueuedUpload(uploads, entry);
  const { state, percent } = upload;
  const { failure } = state.context;
  const name = upload.fileName || entry.file.name;
  const { size } = entry.file;
  const remove = (): void => {
    upload.cancel();
    uploads.remove(entry.key);
  };
  const isSending = state.matches('uploading');
  const isAsked = uploads.queue.find(({ outcome }) => outcome === 'collided') === entry;
  const progress = { percent, loaded: fileSize((size * percent) / 100, files), total: fileSize(size, files) };
  return (
    <Group component="li" gap="xs" wrap="nowrap">
      <Stack gap={2} flex={1} miw={0}>
        {failure && entry.outcome !== 'collided' ? (
          <UploadStatus upload={upload} />
        ) : (
          <Group justify="space-between" gap="xs" wrap="nowrap">
            <Text size="sm" truncate>
              {name}
            </Text>
            <Text size="xs" c="dimmed" flex="none">
              {isSending
                ? t('uploads.progress', progress)
                : t(entry.outcome === 'stored' ? 'uploads.stored' : 'uploads.waiting')}
            </Text>
          </Group>
        )}
        {isSending && <Progress size="sm" value={percent} aria-label={files('uploading', { name })} />}
      </Stack>
      {entry.outcome === 'stored' ? (
        <IconCircleCheck size={28} stroke={1.25} color="var(--mantine-color-teal-6)" aria-hidden />
      ) : (
        <CloseButton aria-label={t('uploads.cancel', { name })} onClick={remove} />
      )}
      {isAsked && failure && <CollisionDialog upload={upload} failure={failure} onSkip={remove} />}
    </Group>
  );
}

export function UploadQueue({ uploads }: { uploads: Uploads }): ReactNode {
  const { t } = useTranslation('library');
  const { queue, leaving } = uploads;
  if (queue.length === 0) return null;
  const stored = queue.filter(({ outcome }) => outcome === 'stored').length;
  return (
    <Paper component="section" aria-label={t('uploads.title')} withBorder p="sm" mb="md">
      <Text component="output" display="block" size="sm" fw={600} mb={6}>
        {t('uploads.count', { stored, total: queue.length })}
      </Text>
      <Stack component="ul" gap={6} m={0} p={0} mah={240} style={{ overflowY: 'auto' }}>
        {queue.map((entry) => (
          <UploadRow key={entry.key} uploads={uploads} entry={entry} />
        ))}
      </Stack>
      <ConfirmDialog {...leaving.dialog} title={t('uploads.leaveTitle')} confirmLabel={t('uploads.leave')}>
        {t('uploads.leaveMessage')}
      </ConfirmDialog>
    </Paper>
  );
}
