import type { Stories } from '../expectations.test.ts';

const START = "a participant has answered today's diary";
const SEND = 'send → sending';

export default {
  'answers outlast a dropped connection, and are sent again': [
    START,
    SEND,
    'sendAnswers: gets no answer → filling',
    SEND,
    'sendAnswers: succeeds → sent',
  ],
  'a diary that has closed is not offered again': [START, SEND, 'sendAnswers: finds the diary stopped → refused'],
} satisfies Stories;
