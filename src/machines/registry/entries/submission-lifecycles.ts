import { dataQueryLifecycle } from '../../lifecycles/data-query.ts';
import { submissionLifecycle } from '../../lifecycles/submission.ts';
import { register } from '../entry.ts';

export const submission = register(submissionLifecycle, {
  kind: 'lifecycle',
  starts: {
    'a form with answers': undefined,
    'a blank form': { hasAnswers: false },
    'a form whose query stays open': { hasUnresolvedQueries: true },
  },
});

export const dataQuery = register(dataQueryLifecycle, { kind: 'lifecycle', starts: { 'a new query': undefined } });
