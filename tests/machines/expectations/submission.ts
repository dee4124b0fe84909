import type { Stories } from '../expectations.test.ts';

const SUBMITTED = ['a form with answers', 'save → draft', 'submit → submitted'] as const;

export default {
  'a submitted form is corrected, signed, locked and unlocked': [
    ...SUBMITTED,
    'correct → submitted',
    'sign → submitted',
    'complete → completed',
    'sign → completed',
    'unlock → submitted',
  ],
  'a blank form cannot be submitted': ['a blank form', 'submit → draft', 'unassign → unassigned'],
  'closing the last query ends the issue': [
    ...SUBMITTED,
    'query → issue',
    'query → issue',
    'correct → issue',
    'resolve → submitted',
  ],
  'it stays an issue while another query is open': [
    'a form whose query stays open',
    'submit → submitted',
    'query → issue',
    'resolve → issue',
  ],
  'a form filled in for the wrong person is unassigned': [...SUBMITTED, 'unassign → unassigned'],
} satisfies Stories;
