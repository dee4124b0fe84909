import { formLifecycle } from '../../lifecycles/form.ts';
import { register } from '../entry.ts';

export const form = register(formLifecycle, {
  kind: 'lifecycle',
  starts: { 'a form with questions': undefined, 'an empty form': { hasQuestions: false } },
});
