import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attachment, AttachmentQuery } from '#contract/attachments.ts';
import { MAY_EDIT_PARTICIPANT_FILES } from '#domain/files/rights.ts';
import { DEFAULT_PAGE_SIZE, type Page } from '#domain/platform/paging.ts';
import {
  attachmentLink,
  attachmentsQuery,
  deleteAttachment,
  uploadAttachment,
  type Replaced,
} from '#services/attachments.ts';
import type { FetchLink } from '#services/files.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useUpload, type Upload } from '../files/use-upload.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

export interface Attachments {
  list: UseQueryResult<Page<Attachment>>;
  query: AttachmentQuery;
  setQuery: (query: AttachmentQuery) => void;
  mayEdit: boolean;
  linkTo: (attachmentId: string, version: number) => FetchLink;
  /** Its subject is the attachment's id and name. */
  deletion: ConfirmAction;
}

export function useAttachments(participantId: string): Attachments {
  const { t } = useTranslation('files');
  const [query, setQuery] = useState<AttachmentQuery>({ page: 0, size: DEFAULT_PAGE_SIZE, sort: 'dateAdded,desc' });
  const list = useQuery(attachmentsQuery(participantId, query));
  // The last file of the last page was deleted.
  if (query.page > 0 && !list.isPlaceholderData && list.data?.content.length === 0)
    setQuery({ ...query, page: query.page - 1 });
  return {
    list,
    query,
    setQuery,
    mayEdit: useAccount().may(MAY_EDIT_PARTICIPANT_FILES),
    linkTo: (attachmentId, version) => attachmentLink(participantId, attachmentId, version),
    deletion: useConfirmAction(async ([attachmentId = '', name]) => {
      await deleteAttachment(participantId, attachmentId);
      toastSuccess(t('deleted', { name }));
    }),
  };
}

/** With `replaced`, the file becomes that attachment's next version. */
export function useAttachmentUpload(participantId: string, replaced?: Replaced): Upload {
  const { t } = useTranslation('files');
  // A retry must repeat the first try exactly, even if the list has since shown that it arrived.
  const [versionByKey] = useState(() => new Map<string, Replaced | undefined>());
  return useUpload(async (sending) => {
    if (!versionByKey.has(sending.idempotencyKey)) versionByKey.set(sending.idempotencyKey, replaced);
    await uploadAttachment(participantId, sending, versionByKey.get(sending.idempotencyKey));
    toastSuccess(t('uploaded', { name: sending.file.name }));
  });
}
