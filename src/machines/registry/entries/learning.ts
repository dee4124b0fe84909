import { courseAssignmentLifecycle } from '../../lifecycles/course-assignment.ts';
import { register } from '../entry.ts';

export const courseAssignment = register(courseAssignmentLifecycle, {
  kind: 'lifecycle',
  starts: {
    'a learner who does all the work': { hasOpenedEverything: true, hasPassedQuiz: true },
    'a learner who skips a document': { hasPassedQuiz: true },
    'a learner who fails the quiz': { hasOpenedEverything: true },
  },
});
