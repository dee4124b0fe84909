import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { WaitingRequest } from '#contract/visit-requests.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { declineVisitRequest, visitRequestsQuery } from '#services/visit-requests.ts';
import { useVisitChange, type VisitChange } from '../schedule/use-visit-change.ts';

export const useVisitRequests = (place: StudySite, participantId?: string): UseQueryResult<WaitingRequest[]> =>
  useQuery(visitRequestsQuery(place, participantId));

export const useDecline = ({ requestId }: WaitingRequest, onClose: () => void): VisitChange<{ reply: string }> =>
  useVisitChange({
    initial: { reply: '' },
    version: 0,
    onClose,
    save: ({ reply }, _, key) => declineVisitRequest(requestId, reply, key),
  });
