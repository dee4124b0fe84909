import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useParams } from 'wouter';
import type { Participant } from '#domain/participants/participant.ts';
import { participantQuery } from '#services/participants.ts';
import { rememberParticipant } from '#services/recent-participants.ts';
import { useAccount } from '../../session/use-account.ts';

/** The participant that the address names. */
export function useParticipant(): UseQueryResult<Participant> {
  const { participantMainId = '' } = useParams<{ participantMainId?: string }>();
  const { userId } = useAccount();
  const query = useQuery(participantQuery(participantMainId));
  const openedId = query.data?.participantId;
  useEffect(() => {
    if (openedId) rememberParticipant(userId, openedId);
  }, [userId, openedId]);
  return query;
}
