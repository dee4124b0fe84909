import type { Stories } from '../expectations.test.ts';

const START = 'a participant is open for editing';
const CONFLICT = ['save → saving', "save: meets a colleague's edit → conflict"];

export default {
  'a saved record stays open': [START, 'save → saving', 'save: succeeds → editing'],
  'a failed save keeps the form': [START, 'save → saving', 'save: gets no answer → editing'],
  'a stale edit shows both values, and saves the choice': [
    START,
    ...CONFLICT,
    'resolve → saving',
    'save: succeeds → editing',
  ],
  'a conflict can be left undecided': [START, ...CONFLICT, 'edit → editing'],
} satisfies Stories;
