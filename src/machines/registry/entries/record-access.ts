import { logContactMachine } from '../../workflows/boards/log-contact.ts';
import { signRecordMachine } from '../../workflows/shared/sign-record.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

export const signRecord = register(signRecordMachine, {
  kind: 'workflow',
  starts: { 'a restricted profile is opened': undefined },
  events: { continue: { 'with a reason': { isComplete: true }, 'with no reason': { isComplete: false } } },
  calls: {
    reauthenticate: {
      succeeds: succeeds(),
      'has its window closed': fails(403, 'SigningWindowClosed'),
      'has its window blocked': fails(403, 'SigningWindowBlocked'),
    },
    sign: { succeeds: succeeds(), 'gets no answer': NO_ANSWER },
    act: { succeeds: succeeds(), 'finds the signature used': fails(403, 'SignatureUsed') },
  },
});

export const logContact = register(logContactMachine, {
  kind: 'workflow',
  starts: { "a card's contact log is open": undefined },
  events: { log: { 'a call with no answer': { method: 'CALL', outcome: 'NO_ANSWER' } } },
  calls: { save: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});
