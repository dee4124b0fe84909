import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ParticipantQuery } from '#domain/participants/filters.ts';
import { RECENT_PARTICIPANTS } from '#domain/participants/limits.ts';
import type { Participant } from '#domain/participants/participant.ts';
import { failureOf } from '#domain/platform/failure.ts';
import type { Page } from '#domain/platform/paging.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { exportParticipants, participantListQuery } from '#services/participants.ts';
import { recentParticipantIds } from '#services/recent-participants.ts';
import { toastError } from '#ui/toasts.ts';
import { useAccount } from '../../session/use-account.ts';

export const useParticipantList = (query: ParticipantQuery): UseQueryResult<Page<Participant>> =>
  useQuery(participantListQuery(query));

export function useExport(): { isExporting: boolean; exportCsv: (filters: Partial<ParticipantQuery>) => void } {
  const { isPending, mutate } = useMutation({
    mutationFn: exportParticipants,
    networkMode: 'always',
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return { isExporting: isPending, exportCsv: mutate };
}

/** Most recent first. Undefined while they load. */
export function useRecentParticipants(): Participant[] | undefined {
  const ids = recentParticipantIds(useAccount().userId);
  const query = participantListQuery({ participantIds: ids.toSorted(), size: RECENT_PARTICIPANTS });
  const { data, isLoading } = useQuery({ ...query, enabled: ids.length > 0 });
  return isLoading
    ? undefined
    : ids.flatMap((id) => data?.content.find(({ participantId }) => participantId === id) ?? []);
}
