import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/meetings.ts';
import type { JoinProblem } from '#domain/meetings/protocol.ts';
import { call } from '../api-client.ts';
import { refresh } from '../query-client.ts';

export type RoomAddress = Record<'studyId' | 'roomId', string>;

export const meetingQuery = (params: RoomAddress): UseQueryOptions<contract.Meeting> => ({
  queryKey: ['meetings', params.roomId],
  queryFn: ({ signal }) => call(contract.getMeeting, { params, signal }),
  staleTime: 0,
});

export const fetchRoomToken = (params: RoomAddress): Promise<contract.RoomToken> =>
  call(contract.getRoomToken, { params });

export async function reportJoinProblem(params: RoomAddress, cause: JoinProblem): Promise<void> {
  await call(contract.reportJoinProblem, { params, body: { cause } });
  await refresh('meetings');
}
