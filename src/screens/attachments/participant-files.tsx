import { Box, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconPaperclip, IconUpload } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DOCUMENT_ACCEPT, MAX_ATTACHMENT_MEGABYTES } from '#domain/files/documents.ts';
import { failureOf, isRefusal } from '#domain/platform/failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Pager } from '#ui/pager.tsx';
import { ChooseFileButton } from '../files/choose-file-button.tsx';
import { UploadStatus } from '../files/upload-status.tsx';
import { AttachmentItem } from './attachment-item.tsx';
import { useAttachments, useAttachmentUpload } from './use-attachments.ts';

const SORTS = ['dateAdded,desc', 'dateAdded,asc', 'fileName,asc', 'size,desc'] as const;
const SORTABLE_FROM = 3;

function Files({ participantId }: { participantId: string }): ReactNode {
  const { t } = useTranslation('files');
  const { list, query, setQuery, ...actions } = useAttachments(participantId);
  const upload = useAttachmentUpload(participantId);
  const { mayEdit, deletion } = actions;
  const total = list.data?.totalElements ?? 0;
  // A lost connection leaves the list in place, and with it the Retry of an upload that it interrupted.
  if (list.error && (!list.data || isRefusal(failureOf(list.error))))
    return <LoadFailed error={list.error} onRetry={list.refetch} />;
  return (
    <Stack component="section" aria-label={t('title')} gap="xs">
      <Group gap="xs">
        {mayEdit && (
          <>
            <ChooseFileButton
              size="xs"
              accept={DOCUMENT_ACCEPT}
              onChoose={upload.choose}
              disabled={!upload.state.can({ type: 'choose' })}
              leftSection={<IconUpload size={14} aria-hidden />}
            >
              {t('upload')}
            </ChooseFileButton>
            <Text size="xs" c="dimmed" flex="1 1 180px">
              {t('limit.document', { megabytes: MAX_ATTACHMENT_MEGABYTES })}
            </Text>
          </>
        )}
        {total >= SORTABLE_FROM && (
          <NativeSelect
            size="xs"
            ml="auto"
            aria-label={t('sortBy')}
            value={query.sort}
            data={SORTS.map((value) => ({ value, label: t(`sorts.${value}`) }))}
            onChange={({ currentTarget }) =>
              setQuery({ ...query, page: 0, sort: SORTS[currentTarget.selectedIndex] ?? query.sort })
            }
          />
        )}
      </Group>
      <UploadStatus upload={upload} />
      {!list.data && <Skeleton h={110} />}
      {list.data && total === 0 && (
        <EmptyState icon={IconPaperclip} title={t('none')} description={t('whatGoesHere')} />
      )}
      {total > 0 && (
        <Box component="ul" m={0} p={0}>
          {list.data?.content.map((attachment) => (
            <AttachmentItem
              key={attachment.attachmentId}
              participantId={participantId}
              attachment={attachment}
              {...actions}
            />
          ))}
        </Box>
      )}
      {total > query.size && <Pager {...query} total={total} onPage={(page) => setQuery({ ...query, page })} />}
      <ConfirmDialog {...deletion.dialog} title={t('delete.title')} confirmLabel={t('delete.action')}>
        {t('delete.message', { name: deletion.subject[1] })}
      </ConfirmDialog>
    </Stack>
  );
}

export const ParticipantFiles = ({ participantId }: { participantId: string }): ReactNode => (
  <Suspense fallback={<Skeleton h={150} />}>
    <Files key={participantId} participantId={participantId} />
  </Suspense>
);
