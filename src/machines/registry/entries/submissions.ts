import { saveAnswersMachine } from '../../workflows/submissions/save-answers.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const saveAnswers = register(saveAnswersMachine, {
  kind: 'workflow',
  starts: { 'a form is open': undefined },
  events: { explain: { 'with a reason': { hasReason: true }, 'with no reason': { hasReason: false } } },
  calls: {
    save: {
      succeeds: succeeds('nothing'),
      'is overtaken by another answer': succeeds('newerAnswers'),
      'finds the form submitted': succeeds('reason'),
      "meets a colleague's answer": succeeds('conflict'),
      'finds the permission withdrawn': fails(403, 'ForbiddenAccess'),
      'gets no answer': NO_ANSWER,
    },
  },
});
