import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listParticipantMessages, retryParticipantMessage } from '#contract/messages.ts';
import type { Card } from '#domain/boards/card.ts';
import type { ParticipantMessage } from '#domain/messages/message.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import { call } from '#services/api-client.ts';
import { refresh } from '#services/query-client.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';

const WHILE_SENDING_MS = 2000;

export type MessagedCard = Pick<Card, 'studyId' | 'siteId' | 'participantId'>;

/** The subject of `retry` is a message's id and its status. */
export function useMessages(
  { studyId, siteId, participantId }: MessagedCard,
  query: Paging,
): { messages: UseQueryResult<Page<ParticipantMessage>>; retry: ConfirmAction } {
  const params = { studyId, siteId, participantId };
  return {
    messages: useQuery({
      // Whatever sends a message also makes the boards read again.
      queryKey: ['boards', 'messages', params, query],
      queryFn: ({ signal }) => call(listParticipantMessages, { params, query, signal }),
      placeholderData: keepPreviousData,
      staleTime: 0,
      refetchInterval: ({ state }) =>
        state.data?.content.some(({ status }) => status === 'queued') === true && WHILE_SENDING_MS,
    }),
    retry: useConfirmAction(async ([deliveryId = '']) => {
      await call(retryParticipantMessage, { params: { ...params, deliveryId } }).finally(() => refresh('boards'));
    }),
  };
}
