import type { Stories } from '../expectations.test.ts';

const START = 'a new study is open';

export default {
  'an id fills the form, and another can follow': [
    START,
    'lookUp → reading',
    'read: succeeds → filled',
    'lookUp → reading',
  ],
  'a file serves where there is no internet': [
    START,
    'lookUp → reading',
    'read: gets no answer → ready',
    'chooseFile → reading',
    'read: succeeds → filled',
    'chooseFile → reading',
  ],
  'a slow registry need not be waited for': [START, 'lookUp → reading', 'cancel → ready'],
} satisfies Stories;
