import type { Stories } from '../expectations.test.ts';

const SAVING = ["a visit's dialog is open", 'confirm → saving'] as const;
const OUTSIDE = 'save: finds the date outside the window → outsideWindow';
const TAKEN = 'save: finds the time taken → doubleBooked';

export default {
  'nothing changes until it is confirmed': ["a visit's dialog is open", 'cancel → closed'],
  'a failed save keeps the dialog open': [
    ...SAVING,
    'save: gets no answer → confirming',
    'confirm → saving',
    'save: succeeds → closed',
  ],
  'a deviation needs its reason, and a clash its own answer': [
    ...SAVING,
    OUTSIDE,
    'giveReason: without one → outsideWindow',
    'giveReason: with a reason → saving',
    TAKEN,
    'bookAnyway → saving',
    'save: succeeds → closed',
  ],
  'either warning can be heeded': [
    ...SAVING,
    OUTSIDE,
    'back → confirming',
    'confirm → saving',
    TAKEN,
    'back → confirming',
  ],
} satisfies Stories;
