import type { Stories } from '../expectations.test.ts';

const OPENED = "a telehealth visit's meeting is opened";
const JOINING = [OPENED, 'openDevices: succeeds → ready', 'join → call.joining'] as const;
const WAITING = [...JOINING, 'enter: succeeds → call.inRoom.waiting'] as const;
const TALKING = [...WAITING, 'met → call.inRoom.talking'] as const;

export default {
  'whoever is left alone stays in the room': [...TALKING, 'leftAlone → call.inRoom.waiting'],
  'someone who has left checks their devices again before coming back': [
    ...TALKING,
    'leave → left',
    'check → checking',
  ],
  'a denied camera can be tried again': [OPENED, 'openDevices: is denied → failed', 'check → checking'],
  'a server that does not answer is reported': [...JOINING, 'enter: gets no answer → failed'],
  'a lost connection needs nothing from the person': [
    ...TALKING,
    'dropped → call.reconnecting',
    'reenter: succeeds → call.inRoom.waiting',
    'met → call.inRoom.talking',
  ],
  'nobody comes back into a cancelled visit': [
    ...WAITING,
    'dropped → call.reconnecting',
    'reenter: finds the visit cancelled → failed',
  ],
  'one can leave while it reconnects': [...WAITING, 'dropped → call.reconnecting', 'leave → left'],
  'a person is in a meeting only once': [...TALKING, 'ended: by joining in another window → failed'],
} satisfies Stories;
