import { changeVisitMachine } from '../../workflows/visits/change-visit.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const changeVisit = register(changeVisitMachine, {
  kind: 'workflow',
  starts: { "a visit's dialog is open": undefined },
  events: { giveReason: { 'with a reason': { reason: 'Snow storm' }, 'without one': { reason: ' ' } } },
  calls: {
    save: {
      succeeds: succeeds(),
      'finds the date outside the window': fails(409, 'OutsideWindow'),
      'finds the time taken': fails(409, 'DoubleBooked'),
      'gets no answer': NO_ANSWER,
    },
  },
});
