import type { Stories } from '../expectations.test.ts';

const START = 'a card is in Lead';
const WITH_REASON = ['move: to Not enrolled → askingReason', 'giveReason: Declined → savingWithReason'];

export default {
  'a move between open columns is saved at once': [START, 'move: to Contacted → saving', 'saveMove: succeeds → moved'],
  'the loser of a race is rolled back': [
    START,
    'move: to Contacted → saving',
    'saveMove: loses to a colleague → refused',
  ],
  'a move that gets no answer is rolled back': [
    START,
    'move: to Contacted → saving',
    'saveMove: gets no answer → refused',
  ],
  'an unauthorised move is refused without a call': [START, 'move: to Contacted, without the permission → refused'],
  'an incomplete record cannot be enrolled': [START, 'move: to Enrolled, with an incomplete record → refused'],
  'Enrolled is final, so it is confirmed first': [START, 'move: to Enrolled → confirmingEnrolment', 'confirm → saving'],
  'an enrolment can be cancelled': [START, 'move: to Enrolled → confirmingEnrolment', 'cancel → cancelled'],
  'Not enrolled asks for a reason': [START, ...WITH_REASON, 'saveMove: succeeds → moved'],
  'a typed reason survives a lost connection': [
    START,
    ...WITH_REASON,
    'saveMove: gets no answer → askingReason',
    'cancel → cancelled',
  ],
  'a reason is not asked for again after a lost race': [
    START,
    ...WITH_REASON,
    'saveMove: loses to a colleague → refused',
  ],
} satisfies Stories;
