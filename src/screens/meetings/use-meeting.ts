import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { fromPromise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { RoomToken } from '#contract/meetings.ts';
import { JOIN_PROBLEMS, type JoinProblem, type Media } from '#domain/meetings/protocol.ts';
import { meetingMachine } from '#machines/workflows/meetings/meeting.ts';
import { Call, type CallEvent, type CallView } from '#services/meeting/call.ts';
import { watchLevel } from '#services/meeting/devices.ts';
import { useWorkflow } from '../shared/use-workflow.ts';

/** How one side reaches its room. */
export interface Room {
  fetchToken: () => Promise<RoomToken>;
  report: (cause: JoinProblem) => Promise<unknown>;
  onLogChanged?: () => void;
}

export interface MeetingFlow extends CallView {
  state: SnapshotFrom<typeof meetingMachine>;
  send: ActorRefFrom<typeof meetingMachine>['send'];
  setMedia: (changes: Partial<Media>) => void;
}

/** The participant's pages use it too, so it imports nothing that only staff have. */
export function useMeeting(room: Room): MeetingFlow {
  const [call] = useState(() => new Call());
  const view = useSyncExternalStore(call.watch, () => call.view);
  const [state, send] = useWorkflow(
    meetingMachine.provide({
      actors: {
        openDevices: fromPromise(({ signal }) => call.openDevices(signal)),
        enter: fromPromise(({ signal }) => call.enter(room.fetchToken, signal)),
        reenter: fromPromise(({ signal }) => call.reenter(room.fetchToken, signal)),
      },
      actions: {
        hangUp: () => call.hangUp(),
        report: ({ context }) => {
          const cause = JOIN_PROBLEMS.find((code) => code === context.failure?.code);
          // The person already sees the cause, and a report that cannot be sent adds nothing to it.
          if (cause) room.report(cause).catch(() => undefined);
        },
      },
    }),
  );
  const hear = useEffectEvent((event: CallEvent) =>
    event.type === 'logChanged' ? room.onLogChanged?.() : send(event),
  );
  useEffect(() => call.start((event) => hear(event)), [call]);
  return { ...view, state, send, setMedia: (changes) => call.setMedia(changes) };
}

/** What to say beside the pictures. Undefined in the states that show none. */
export function statusOf(
  state: MeetingFlow['state'],
): 'checking' | 'ready' | 'joining' | 'reconnecting' | 'waiting' | 'talking' | undefined {
  const { value } = state;
  if (typeof value === 'string') return value === 'failed' || value === 'left' ? undefined : value;
  return typeof value.call === 'string' ? value.call : value.call.inRoom;
}

export function useLevel(stream: MediaStream | undefined): number {
  const [level, setLevel] = useState(0);
  useEffect(() => stream && watchLevel(stream, setLevel), [stream]);
  return level;
}
