import { visitWizardMachine } from '../../workflows/visits/visit-wizard.ts';
import { NO_ANSWER, register, succeeds } from '../entry.ts';

const ANSWERS = { succeeds: succeeds(), 'gets no answer': NO_ANSWER };

export const visitWizard = register(visitWizardMachine, {
  kind: 'workflow',
  starts: { 'the wizard is open': undefined },
  events: {
    next: { 'with sound entries': { isSound: true }, 'with a fault': { isSound: false } },
    cancel: { 'with a visit entered': { hasEntries: true }, 'with nothing entered': { hasEntries: false } },
  },
  calls: { copy: ANSWERS, save: ANSWERS },
  ignoredContext: ['failure'],
});
