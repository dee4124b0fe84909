import type { Stories } from '../expectations.test.ts';

export default {
  'opening everything and passing the quiz finishes a course': [
    'a learner who does all the work',
    'start → inProgress',
    'finish → finished',
  ],
  'an unopened document holds it back': ['a learner who skips a document', 'start → inProgress', 'finish → inProgress'],
  'so does a failed quiz': ['a learner who fails the quiz', 'start → inProgress', 'finish → inProgress'],
} satisfies Stories;
