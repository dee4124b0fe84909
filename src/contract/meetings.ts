import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { JOIN_PROBLEMS } from '#domain/meetings/protocol.ts';
import { MEETING } from '#domain/meetings/rights.ts';
import { defineEndpoint } from './endpoint.ts';

const ROOM = '/org/:orgId/study/:studyId/meeting/video/room/:roomId';
const OWN_ROOM = '/p/meetings/:roomId';

const roomTokenSchema = z.object({
  token: z.string(),
  expiresAt: z.string(),
  /** As `RTCPeerConnection` takes them. Empty unless the operator has set some. */
  iceServers: z.array(
    z.object({ urls: z.array(z.string()), username: z.string().optional(), credential: z.string().optional() }),
  ),
});
export type RoomToken = z.infer<typeof roomTokenSchema>;

const problemReport = z.strictObject({ cause: z.enum(JOIN_PROBLEMS) });

const meetingSchema = z.object({
  cardId: z.string(),
  studyId: z.string(),
  studyName: z.string(),
  siteId: z.string(),
  participantName: z.string(),
  isEnrolled: z.boolean(),
  name: z.string(),
  /** On the site's clocks. */
  start: z.string(),
  /** The latest first. */
  log: z.array(
    z.object({
      id: z.string(),
      at: z.string(),
      kind: z.enum(['joined', 'left', 'failed']),
      cause: z.enum(JOIN_PROBLEMS).nullable(),
      /** Null for the participant. */
      staffName: z.string().nullable(),
    }),
  ),
});
export type Meeting = z.infer<typeof meetingSchema>;

export const getMeeting = defineEndpoint({
  name: 'getMeeting',
  summary: "A telehealth visit's room, with who joined, left or failed to join. `roomId` is the visit's `encounterId`",
  method: 'GET',
  path: ROOM,
  permission: inStudy(...MEETING),
  output: meetingSchema,
});

export const getRoomToken = defineEndpoint({
  name: 'getRoomToken',
  summary: "A token that lets the caller into a meeting's socket once, within two minutes",
  method: 'GET',
  path: `${ROOM}/token`,
  permission: inStudy(...MEETING),
  output: roomTokenSchema,
});

export const reportJoinProblem = defineEndpoint({
  name: 'reportJoinProblem',
  summary: 'Record that the caller could not join a meeting',
  method: 'POST',
  path: `${ROOM}/problem`,
  permission: inStudy(...MEETING),
  body: problemReport,
  output: z.null(),
});

export const getOwnRoomToken = defineEndpoint({
  name: 'getOwnRoomToken',
  summary: 'A token that lets the participant into the meeting of one of their visits once, within two minutes',
  method: 'GET',
  path: `${OWN_ROOM}/token`,
  permission: 'participant',
  output: roomTokenSchema,
});

export const reportOwnJoinProblem = defineEndpoint({
  name: 'reportOwnJoinProblem',
  summary: 'Tell the study team that the participant could not join',
  method: 'POST',
  path: `${OWN_ROOM}/problem`,
  permission: 'participant',
  body: problemReport,
  output: z.null(),
});
