import type { Stories } from '../expectations.test.ts';

const OPEN = 'two records are side by side';
const REVIEW = 'review: with at most one enrolment in a study → confirming';

export default {
  'a merge is confirmed first': [OPEN, REVIEW, 'confirm → merging', 'merge: succeeds → merged'],
  'cancelling returns to the choices': [OPEN, REVIEW, 'cancel → choosing'],
  'two enrolments in one study cannot be merged': [OPEN, 'review: with both enrolled in one study → choosing'],
  'a record that changed must be looked at again': [
    OPEN,
    REVIEW,
    'confirm → merging',
    'merge: finds a record changed → choosing',
    REVIEW,
  ],
  'a failure can be tried again': [OPEN, REVIEW, 'confirm → merging', 'merge: gets no answer → choosing', REVIEW],
} satisfies Stories;
