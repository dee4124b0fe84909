import { visitRequestLifecycle } from '../../lifecycles/visit-request.ts';
import { meetingMachine } from '../../workflows/meetings/meeting.ts';
import { fails, register, succeeds } from '../entry.ts';

export const visitRequest = register(visitRequestLifecycle, {
  kind: 'lifecycle',
  starts: { 'a new request': undefined },
});

export const meeting = register(meetingMachine, {
  kind: 'workflow',
  starts: { "a telehealth visit's meeting is opened": undefined },
  events: { ended: { 'by joining in another window': { failure: { status: 409, code: 'MeetingReplaced' } } } },
  calls: {
    openDevices: { succeeds: succeeds(), 'is denied': fails(0, 'DevicesDenied') },
    enter: { succeeds: succeeds(), 'gets no answer': fails(0, 'MeetingUnreachable') },
    reenter: { succeeds: succeeds(), 'finds the visit cancelled': fails(409, 'MeetingNotOpen') },
  },
  ignoredContext: ['failure'],
});
