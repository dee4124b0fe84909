import type { Stories } from '../expectations.test.ts';

const START = 'a participant is open for editing';
const ASK = 'ask: to delete the participant → asking';

export default {
  'nothing happens unless it is confirmed': [START, ASK, 'cancel → idle'],
  'the dialog closes after the act': [START, ASK, 'confirm → acting', 'act: succeeds → idle'],
  'the dialog closes after a failure too': [START, ASK, 'confirm → acting', 'act: gets no answer → idle'],
} satisfies Stories;
