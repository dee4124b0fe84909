import type { Stories } from '../expectations.test.ts';

const LOGGED = ["a card's contact log is open", 'log: a call with no answer → saving'] as const;

export default {
  'one click on the outcome saves it': [...LOGGED, 'save: succeeds → ready'],
  'a failure can be tried again': [...LOGGED, 'save: gets no answer → ready', 'log: a call with no answer → saving'],
} satisfies Stories;
