import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { listParticipantStudies, type ParticipantStudy } from '#contract/participant-studies.ts';
import { call } from '#services/api-client.ts';

export type { ParticipantStudy };

const ALL = 1000;

/** Under `boards`, so that an assignment or a move shows at once. */
export const useParticipantStudies = (participantId: string): UseQueryResult<ParticipantStudy[]> =>
  useQuery({
    queryKey: ['boards', 'ofParticipant', participantId],
    queryFn: async ({ signal }) =>
      (await call(listParticipantStudies, { params: { participantId }, query: { size: ALL }, signal })).content,
    staleTime: 0,
  });
