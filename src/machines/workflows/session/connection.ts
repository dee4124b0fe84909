import { fromPromise, setup } from 'xstate';
import { unbound } from '../shared/unbound.ts';

export const PROBE_EVERY_MS = 2500;

/** One lost request is no outage, so the server is asked before anything is said. */
export const connectionMachine = setup({
  types: { events: {} as { type: 'doubt' } },
  actors: { probe: fromPromise<void>(unbound) },
  delays: { probeDelay: PROBE_EVERY_MS },
  actions: { catchUp: () => {} },
}).createMachine({
  id: 'connection',
  initial: 'online',
  states: {
    online: { on: { doubt: 'checking' } },
    checking: { invoke: { id: 'probe', src: 'probe', onDone: 'online', onError: 'offline' } },
    offline: { tags: 'offline', after: { probeDelay: 'reconnecting' } },
    reconnecting: {
      tags: 'offline',
      invoke: { id: 'probe', src: 'probe', onDone: { target: 'online', actions: 'catchUp' }, onError: 'offline' },
    },
  },
});
