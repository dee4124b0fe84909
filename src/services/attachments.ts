import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/attachments.ts';
import { MAX_ATTACHMENT_MEGABYTES } from '#domain/files/documents.ts';
import type { Page } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';
import { requireFileName, requireSize, whileScanning, type FetchLink, type Sending } from './files.ts';
import { refresh } from './query-client.ts';

export type Replaced = Pick<contract.Attachment, 'attachmentId' | 'version'>;

export const attachmentsQuery = (
  participantId: string,
  query: contract.AttachmentQuery,
): UseQueryOptions<Page<contract.Attachment>> => ({
  queryKey: ['attachments', participantId, query],
  queryFn: ({ signal }) => call(contract.listParticipantAttachments, { params: { participantId }, query, signal }),
  placeholderData: keepPreviousData,
  gcTime: 0,
  refetchInterval: ({ state }) => whileScanning(state.data?.content),
});

export async function uploadAttachment(participantId: string, sending: Sending, replaced?: Replaced): Promise<void> {
  requireSize(sending.file, MAX_ATTACHMENT_MEGABYTES);
  requireFileName(sending.file);
  const stored = replaced
    ? call(contract.updateParticipantAttachment, {
        ...sending,
        params: { participantId, attachmentId: replaced.attachmentId },
        body: { version: replaced.version },
      })
    : call(contract.addParticipantAttachment, { ...sending, params: { participantId } });
  await stored.finally(() => refresh('attachments', 'activity'));
}

export async function deleteAttachment(participantId: string, attachmentId: string): Promise<void> {
  await call(contract.deleteParticipantAttachment, { params: { participantId, attachmentId } }).finally(() =>
    refresh('attachments', 'activity'),
  );
}

export const attachmentLink =
  (participantId: string, attachmentId: string, version: number): FetchLink =>
  (purpose) =>
    call(contract.getParticipantAttachmentLink, {
      params: { participantId, attachmentId },
      query: { purpose, version },
    });
