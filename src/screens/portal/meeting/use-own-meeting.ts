import { getOwnRoomToken, reportOwnJoinProblem } from '#contract/meetings.ts';
import { callPortal } from '#services/portal-client.ts';
import { useMeeting, type MeetingFlow } from '../../meetings/use-meeting.ts';

export const useOwnMeeting = (roomId: string): MeetingFlow =>
  useMeeting({
    fetchToken: () => callPortal(getOwnRoomToken, { params: { roomId } }),
    report: (cause) => callPortal(reportOwnJoinProblem, { params: { roomId }, body: { cause } }),
  });
