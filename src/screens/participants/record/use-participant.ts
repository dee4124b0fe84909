import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Participant } from '#domain/participants/participant.ts';
import { participantQuery } from '#services/participants.ts';
import { rememberParticipant } from '#services/recent-participants.ts';
import { useAccount } from '../../session/use-account.ts';

/** Opening a record also puts it among the recent ones. */
export function useParticipant(participantId: string): UseQueryResult<Participant> {
  const { userId } = useAccount();
  const query = useQuery(participantQuery(participantId));
  const openedId = query.data?.participantId;
  useEffect(() => {
    if (openedId) rememberParticipant(userId, openedId);
  }, [userId, openedId]);
  return query;
}
