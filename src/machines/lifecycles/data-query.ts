import { setup } from 'xstate';

export type QueryEvent = 'answer' | 'close' | 'reopen';

/** A reviewer's question about an answer. */
export const dataQueryLifecycle = setup({
  types: { events: {} as { [Type in QueryEvent]: { type: Type } }[QueryEvent] },
}).createMachine({
  id: 'dataQuery',
  initial: 'open',
  states: {
    open: { on: { answer: 'answered', close: 'closed' } },
    answered: { on: { answer: 'answered', close: 'closed', reopen: 'open' } },
    closed: { on: { reopen: 'open' } },
  },
});
