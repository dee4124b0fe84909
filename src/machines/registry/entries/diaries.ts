import { portalFormMachine } from '../../workflows/portal/portal-form.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const portalForm = register(portalFormMachine, {
  kind: 'workflow',
  starts: { "a participant has answered today's diary": undefined },
  calls: {
    sendAnswers: {
      succeeds: succeeds(),
      'finds the diary stopped': fails(409, 'TaskClosed'),
      'gets no answer': NO_ANSWER,
    },
  },
});
