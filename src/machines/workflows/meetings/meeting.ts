import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/**
 * A video meeting, for staff and participant alike. The streams, and whether the microphone and camera are on, stay with
 * the call. Both are released in every state that shows no picture.
 */
export const meetingMachine = setup({
  types: {
    context: {} as { failure: Failure | null },
    events: {} as
      | { type: 'check' }
      | { type: 'join' }
      | { type: 'leave' }
      | { type: 'met' }
      | { type: 'leftAlone' }
      | { type: 'dropped' }
      | { type: 'ended'; failure: Failure },
    tags: {} as 'inCall',
  },
  actors: {
    openDevices: fromPromise<void>(unbound),
    enter: fromPromise<void>(unbound),
    reenter: fromPromise<void>(unbound),
  },
  actions: {
    keepFailure: assign({ failure: (_, { error }: { error: unknown }) => failureOf(error) }),
    forgetFailure: assign({ failure: null }),
    hangUp: () => {},
    report: () => {},
  },
}).createMachine({
  id: 'meeting',
  context: { failure: null },
  initial: 'checking',
  states: {
    checking: {
      invoke: {
        id: 'openDevices',
        src: 'openDevices',
        onDone: 'ready',
        onError: { target: 'failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    ready: { on: { join: 'call' } },
    call: {
      tags: 'inCall',
      initial: 'joining',
      exit: 'hangUp',
      on: { leave: 'left' },
      states: {
        joining: {
          invoke: {
            id: 'enter',
            src: 'enter',
            onDone: 'inRoom',
            onError: { target: '#meeting.failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
          },
        },
        inRoom: {
          initial: 'waiting',
          on: {
            dropped: 'reconnecting',
            ended: { target: '#meeting.failed', actions: assign({ failure: ({ event }) => event.failure }) },
          },
          states: { waiting: { on: { met: 'talking' } }, talking: { on: { leftAlone: 'waiting' } } },
        },
        reconnecting: {
          invoke: {
            id: 'reenter',
            src: 'reenter',
            onDone: 'inRoom',
            onError: { target: '#meeting.failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
          },
        },
      },
    },
    failed: { entry: 'report', exit: 'forgetFailure', on: { check: 'checking' } },
    left: { on: { check: 'checking' } },
  },
});
