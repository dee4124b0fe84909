import type { Stories } from '../expectations.test.ts';

const START = 'the wizard is open';
const NAMED = 'next: with sound entries → timing';
const TIMED = 'next: with sound entries → reviewing';
const CANCEL = 'cancel: with a visit entered → confirmingCancel';

export default {
  'visits are named, timed, reviewed and saved': [START, NAMED, TIMED, 'save → saving', 'save: succeeds → saved'],
  'a step with a fault is not left': [START, 'next: with a fault → naming', NAMED, 'next: with a fault → timing'],
  'a failed save keeps the entries, which can be changed': [
    START,
    NAMED,
    TIMED,
    'save → saving',
    'save: gets no answer → reviewing',
    'back → timing',
    'back → naming',
  ],
  'copied visits are shown before anything is saved': [
    START,
    'copy → copying',
    'copy: gets no answer → naming',
    'copy → copying',
    'copy: succeeds → naming',
  ],
  'cancelling discards only after confirmation': [START, CANCEL, 'discard → cancelled'],
  'declining returns to the same step': [
    START,
    CANCEL,
    'keep → naming',
    NAMED,
    CANCEL,
    'keep → timing',
    TIMED,
    CANCEL,
    'keep → reviewing',
  ],
  'an empty wizard closes at once': [START, 'cancel: with nothing entered → cancelled'],
} satisfies Stories;
