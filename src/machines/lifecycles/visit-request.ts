import { setup } from 'xstate';

export type RequestEvent = 'book' | 'decline' | 'withdraw';

/** A participant's wish for a visit, or for another time. */
export const visitRequestLifecycle = setup({
  types: { events: {} as { [Type in RequestEvent]: { type: Type } }[RequestEvent] },
}).createMachine({
  id: 'visitRequest',
  initial: 'requested',
  states: {
    requested: { on: { book: 'booked', decline: 'declined', withdraw: 'withdrawn' } },
    booked: { type: 'final' },
    declined: { type: 'final' },
    withdrawn: { type: 'final' },
  },
});
