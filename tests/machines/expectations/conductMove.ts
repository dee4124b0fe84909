import type { Stories } from '../expectations.test.ts';

const START = 'a card is in Enrolled';
const SAVING = [START, 'move: to Baseline → saving'] as const;
const WITHDRAWING = [START, 'move: to Withdrawn → askingDetails', 'giveDetails: Moved away → savingDetails'] as const;

export default {
  'a move to a visit is saved at once': [...SAVING, 'saveMove: succeeds → moved'],
  'the loser of a race is rolled back': [...SAVING, 'saveMove: loses to a colleague → refused'],
  'an unauthorised move is refused without a call': [START, 'move: to Baseline, without the permission → refused'],
  'a card cannot pass a visit that is not complete': [START, 'move: to Week 4, before Baseline is complete → refused'],
  'a withdrawal asks when and why': [...WITHDRAWING, 'saveMove: succeeds → moved'],
  'a typed reason survives a lost connection': [
    ...WITHDRAWING,
    'saveMove: gets no answer → askingDetails',
    'cancel → cancelled',
  ],
  'nobody leaves the study twice': [...WITHDRAWING, 'saveMove: loses to a colleague → refused'],
} satisfies Stories;
