import { confirmActionMachine } from '../../workflows/shared/confirm-action.ts';
import { NO_ANSWER, register, succeeds } from '../entry.ts';

export const confirmAction = register(confirmActionMachine, {
  kind: 'workflow',
  starts: { 'a participant is open for editing': undefined },
  events: { ask: { 'to delete the participant': { subject: ['participant'] } } },
  calls: { act: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});
