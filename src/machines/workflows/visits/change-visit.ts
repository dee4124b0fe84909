import { assign, fromPromise, setup } from 'xstate';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

/** What the person has answered to the server's warnings. */
export interface Overrides {
  deviationReason?: string;
  allowDoubleBooking?: boolean;
}

const wasRefusedWith =
  (code: string) =>
  (_: unknown, { error }: { error: unknown }): boolean =>
    failureOf(error).code === code;
const refusal = ({ event }: { event: { error: unknown } }): { error: unknown } => ({ error: event.error });
const noteFailure = { type: 'noteFailure', params: refusal } as const;

/** The dialog that confirms a visit's new status, or books it. The server's warnings are answered one at a time. */
export const changeVisitMachine = setup({
  types: {
    context: {} as { overrides: Overrides; failure?: Failure },
    events: {} as
      | { type: 'confirm' }
      | { type: 'cancel' }
      | { type: 'back' }
      | { type: 'giveReason'; reason: string }
      | { type: 'bookAnyway' },
  },
  actors: { save: fromPromise<void, Overrides>(unbound) },
  guards: {
    isOutsideWindow: wasRefusedWith('OutsideWindow'),
    isDoubleBooked: wasRefusedWith('DoubleBooked'),
    hasReason: ({ event }) => event.type === 'giveReason' && event.reason.trim() !== '',
  },
  actions: {
    noteFailure: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })),
    forgetWarnings: assign({ overrides: {}, failure: undefined }),
  },
}).createMachine({
  id: 'changeVisit',
  context: { overrides: {} },
  initial: 'confirming',
  states: {
    confirming: { on: { confirm: { target: 'saving', actions: 'forgetWarnings' }, cancel: 'closed' } },
    saving: {
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => context.overrides,
        onDone: 'closed',
        onError: [
          { guard: { type: 'isOutsideWindow', params: refusal }, target: 'outsideWindow', actions: noteFailure },
          { guard: { type: 'isDoubleBooked', params: refusal }, target: 'doubleBooked', actions: noteFailure },
          { target: 'confirming', actions: noteFailure },
        ],
      },
    },
    outsideWindow: {
      on: {
        giveReason: {
          guard: 'hasReason',
          target: 'saving',
          actions: assign({
            overrides: ({ context, event }) => ({ ...context.overrides, deviationReason: event.reason }),
          }),
        },
        back: { target: 'confirming', actions: 'forgetWarnings' },
      },
    },
    doubleBooked: {
      on: {
        bookAnyway: {
          target: 'saving',
          actions: assign({ overrides: ({ context }) => ({ ...context.overrides, allowDoubleBooking: true }) }),
        },
        back: { target: 'confirming', actions: 'forgetWarnings' },
      },
    },
    closed: { type: 'final' },
  },
});
