import type { Stories } from '../expectations.test.ts';

const START = 'a new study is open';

export default {
  'an id fills the form, and another can follow': [
    START,
    'lookUp: a known id → reading',
    'read: succeeds → filled',
    'lookUp: a known id → reading',
  ],
  'a file serves where there is no internet': [
    START,
    'lookUp: a known id → reading',
    'read: gets no answer → ready',
    'chooseFile: one record → reading',
    'read: succeeds → filled',
    'chooseFile: one record → reading',
  ],
  'a slow registry need not be waited for': [START, 'lookUp: a known id → reading', 'cancel → ready'],
} satisfies Stories;
