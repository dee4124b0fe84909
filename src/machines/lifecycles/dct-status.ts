import { setup } from 'xstate';
import type { DctEvent } from '#domain/digital/invite.ts';

interface Facts {
  /** A consent to the version in force is on record, perhaps on paper. */
  hasConsent: boolean;
}

const AWAITING_CONSENT = { scheduleReview: 'scheduled', gainConsent: 'consented' } as const;

/** One person's way from an invitation to consent in a digital study. A new link can be sent in every state. */
export const dctStatusLifecycle = setup({
  types: {
    context: {} as Facts,
    input: {} as Partial<Facts> | undefined,
    events: {} as { [Type in DctEvent]: { type: Type } }[DctEvent],
  },
  guards: { hasConsent: ({ context }) => context.hasConsent },
}).createMachine({
  id: 'dctStatus',
  context: ({ input }) => ({ hasConsent: false, ...input }),
  initial: 'notRegistered',
  states: {
    notRegistered: { on: { invite: 'inviteSent' } },
    inviteSent: { on: { register: [{ guard: 'hasConsent', target: 'consented' }, { target: 'active' }] } },
    active: { on: { ...AWAITING_CONSENT, decline: 'notConsented' } },
    notConsented: { on: AWAITING_CONSENT },
    scheduled: { on: { ...AWAITING_CONSENT, sign: 'review', decline: 'notConsented', cancelReview: 'notConsented' } },
    review: { on: { attest: 'consented', sendBack: 'notConsented' } },
    consented: { on: { loseConsent: 'notConsented' } },
  },
});
