import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Meeting } from '#contract/meetings.ts';
import { fetchRoomToken, meetingQuery, reportJoinProblem, type RoomAddress } from '#services/meeting/staff-room.ts';
import { holdOnCall } from '#services/presence.ts';
import { refresh } from '#services/query-client.ts';
import { useMeeting, type MeetingFlow } from './use-meeting.ts';

export const useRoom = (address: RoomAddress): UseQueryResult<Meeting> => useQuery(meetingQuery(address));

export function useStaffMeeting(address: RoomAddress): MeetingFlow {
  const meeting = useMeeting({
    fetchToken: () => fetchRoomToken(address),
    report: (cause) => reportJoinProblem(address, cause),
    onLogChanged: () => void refresh('meetings'),
  });
  const isInCall = meeting.state.hasTag('inCall');
  const isAlone = meeting.guests.length === 0;
  useEffect(() => (isInCall ? holdOnCall(isAlone) : undefined), [isInCall, isAlone]);
  useEffect(() => {
    if (!isInCall) void refresh('meetings');
  }, [isInCall]);
  return meeting;
}
