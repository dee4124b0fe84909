import { setup } from 'xstate';
import type { Ending } from '#domain/visits/participation.ts';

export type ParticipationEvent = Ending | 'correct' | 'void' | 'enrol';

const ENDED = { on: { correct: 'onStudy', void: 'voided' } } as const;

/** An enrolled person's time in a study. An ending is left only by an audited correction. */
export const participationLifecycle = setup({
  types: { events: {} as { [Type in ParticipationEvent]: { type: Type } }[ParticipationEvent] },
}).createMachine({
  id: 'participation',
  initial: 'onStudy',
  states: {
    onStudy: { on: { complete: 'completed', withdraw: 'withdrawn', loseToFollowUp: 'lostToFollowUp', void: 'voided' } },
    completed: ENDED,
    withdrawn: ENDED,
    lostToFollowUp: ENDED,
    voided: { on: { enrol: 'onStudy' } },
  },
});
