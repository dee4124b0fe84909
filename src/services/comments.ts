import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/comments.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { MAX_COMMENT_FILE_MEGABYTES } from '#domain/comments/comment.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call } from './api-client.ts';
import { requireFileName, requireSize, whileScanning, type FetchLink, type Sending } from './files.ts';
import { refresh } from './query-client.ts';

export type CommentSubject = { participantId: string } | (StudySite & { cardId: string });

/** Under `boards`, so that a colleague's comment, which the board hears of, shows at once. */
export const commentsQuery = (params: CommentSubject, query: Paging): UseQueryOptions<Page<contract.Comment>> => ({
  queryKey: ['boards', 'comments', params, query],
  queryFn: ({ signal }) =>
    'cardId' in params
      ? call(contract.listCardComments, { params, query, signal })
      : call(contract.listParticipantComments, { params, query, signal }),
  placeholderData: keepPreviousData,
  gcTime: 0,
  refetchInterval: ({ state }) => whileScanning(state.data?.content.flatMap(({ attachments }) => attachments)),
});

export async function postComment(
  params: CommentSubject,
  commentText: string,
  sending: Omit<Sending, 'file' | 'signal'> & { file: File | undefined },
): Promise<void> {
  if (sending.file) {
    requireSize(sending.file, MAX_COMMENT_FILE_MEGABYTES);
    requireFileName(sending.file);
  }
  const input = { ...sending, body: { commentText } };
  await ('cardId' in params
    ? call(contract.addCardComment, { ...input, params })
    : call(contract.addParticipantComment, { ...input, params }));
  void refresh('boards', 'activity');
}

export const commentFileLink =
  ({ participantId, commentId }: contract.Comment): FetchLink =>
  (purpose) =>
    call(contract.getCommentFileLink, { params: { participantId, commentId }, query: { purpose } });
