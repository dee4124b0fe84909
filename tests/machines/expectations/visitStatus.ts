import type { Stories } from '../expectations.test.ts';

const SCHEDULED = ['a visit without a date', 'schedule → scheduled'] as const;

export default {
  'a completed visit is left only by a correction': [
    ...SCHEDULED,
    'complete → completed',
    'correctDate → completed',
    'correct → scheduled',
  ],
  'so is a cancelled one': [...SCHEDULED, 'cancel → cancelled', 'correct → scheduled'],
  'a missed visit is booked again, or takes place late': [
    ...SCHEDULED,
    'miss → missed',
    'schedule → scheduled',
    'miss → missed',
    'complete → completed',
  ],
  'a missed visit is given up': [...SCHEDULED, 'miss → missed', 'cancel → cancelled'],
  'a booking is moved, then dropped': [...SCHEDULED, 'schedule → scheduled', 'clearDate → unscheduled'],
} satisfies Stories;
