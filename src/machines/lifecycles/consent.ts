import { setup } from 'xstate';
import type { ConsentEvent } from '#domain/consent/consent.ts';

/** One signature on one version. Staff confirm a paper consent by recording it, and an electronic one by attesting. */
export const consentLifecycle = setup({
  types: { events: {} as { [Type in ConsentEvent]: { type: Type } }[ConsentEvent] },
}).createMachine({
  id: 'consent',
  initial: 'signed',
  states: {
    signed: { on: { confirm: 'given', void: 'voided' } },
    given: { on: { withdraw: 'withdrawn', void: 'voided' } },
    withdrawn: { on: { correct: 'given' } },
    voided: { type: 'final' },
  },
});
