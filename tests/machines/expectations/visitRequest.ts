import type { Stories } from '../expectations.test.ts';

export default {
  'staff book what was asked for': ['a new request', 'book → booked'],
  'staff decline it': ['a new request', 'decline → declined'],
  'the participant takes it back': ['a new request', 'withdraw → withdrawn'],
} satisfies Stories;
