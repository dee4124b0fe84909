import type { Stories } from '../expectations.test.ts';

export default {
  'a withdrawal is undone only by a correction': [
    'a signature',
    'confirm → given',
    'withdraw → withdrawn',
    'correct → given',
  ],
  'an entry in error is set aside': ['a signature', 'confirm → given', 'void → voided'],
  'so is a signature that staff do not accept': ['a signature', 'void → voided'],
} satisfies Stories;
