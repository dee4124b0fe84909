import type { Stories } from '../expectations.test.ts';

const START = 'someone just enrolled';
const ending = (step: string): Stories[string] => [START, step, 'correct → onStudy', step, 'void → voided'];

export default {
  'completing is final, unless it or the enrolment is corrected': ending('complete → completed'),
  'so is withdrawing': ending('withdraw → withdrawn'),
  'so is being lost to follow-up': ending('loseToFollowUp → lostToFollowUp'),
  'someone enrolled too soon is enrolled again': [START, 'void → voided', 'enrol → onStudy'],
} satisfies Stories;
