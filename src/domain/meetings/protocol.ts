/* What a browser and the server say to each other on a meeting's socket. Sound and pictures never pass through it. */

export const MEETING_SOCKET_PATH = '/meeting/socket';
export const TOKEN_SECONDS = 120;
export const BEAT_MS = 10_000;
/** Beside the participant. Everyone sends their picture to everyone else, which a phone can do only so often. */
export const MAX_STAFF_IN_ROOM = 3;

/** Why joining failed. Each is a code of the error catalogue. */
export const JOIN_PROBLEMS = [
  'DevicesDenied',
  'DevicesMissing',
  'DevicesBusy',
  'MeetingUnsupported',
  'MeetingNoRoute',
  'MeetingUnreachable',
  'MeetingFull',
] as const;
export type JoinProblem = (typeof JOIN_PROBLEMS)[number];

export interface Person {
  peerId: string;
  /** Null for the participant, whose name the staff's page reads by itself. */
  name: string | null;
}

export interface Media {
  microphone: boolean;
  camera: boolean;
}

export interface Signal {
  description?: { type: 'offer' | 'answer'; sdp: string };
  candidate?: { candidate: string; sdpMid: string | null };
  media?: Media;
}

export type FromBrowser = { type: 'join'; token: string } | { type: 'signal'; to: string; signal: Signal };

export type FromServer =
  | { type: 'joined'; peerId: string }
  | { type: 'peer'; person: Person }
  | { type: 'signal'; from: string; signal: Signal }
  | { type: 'left'; peerId: string }
  | { type: 'logChanged' }
  | { type: 'ended'; code: string }
  | { type: 'beat' };
