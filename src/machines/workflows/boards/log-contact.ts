import { assign, fromPromise, setup } from 'xstate';
import type { Contact } from '#domain/contacts/contact.ts';
import { failureOf, type Failure } from '#domain/platform/failure.ts';
import { unbound } from '../shared/unbound.ts';

export const logContactMachine = setup({
  types: { context: {} as { failure: Failure | null }, events: {} as { type: 'log' } & Contact },
  actors: { save: fromPromise<void, Contact>(unbound) },
}).createMachine({
  id: 'logContact',
  context: { failure: null },
  initial: 'ready',
  states: {
    ready: { on: { log: 'saving' } },
    saving: {
      entry: assign({ failure: null }),
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ event: { method, outcome } }) => ({ method, outcome }),
        onDone: 'ready',
        onError: { target: 'ready', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
  },
});
