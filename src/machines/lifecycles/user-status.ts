import { assign, setup } from 'xstate';

/** One person's membership of one organisation. Only an active member's requests are answered. */
export const userStatusLifecycle = setup({
  types: {
    context: {} as { hasJoined: boolean },
    events: {} as { type: 'accept' } | { type: 'resend' } | { type: 'deactivate' } | { type: 'reactivate' },
  },
  guards: { hasJoined: ({ context }) => context.hasJoined },
  actions: { join: assign({ hasJoined: true }) },
}).createMachine({
  id: 'userStatus',
  context: { hasJoined: false },
  initial: 'invited',
  states: {
    invited: { on: { accept: { target: 'active', actions: 'join' }, resend: 'invited', deactivate: 'deactivated' } },
    active: { on: { deactivate: 'deactivated' } },
    deactivated: { on: { reactivate: [{ guard: 'hasJoined', target: 'active' }, { target: 'invited' }] } },
  },
});
