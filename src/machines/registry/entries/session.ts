import { connectionMachine } from '../../workflows/session/connection.ts';
import { sessionMachine, type Restored } from '../../workflows/session/session.ts';
import { fails, NO_ANSWER, register, succeeds } from '../entry.ts';

const MINUTE = 60_000;

const found = (signedIn: boolean, idleMs: number): Restored => ({
  signedIn,
  idleMs,
  onCall: false,
  limits: { warnAfterMs: 15 * MINUTE, signOutAfterMs: 16 * MINUTE },
});

export const session = register(sessionMachine, {
  kind: 'workflow',
  starts: {
    'a screen is opened': { leaving: false, reloads: 0 },
    'the sign-out address is opened': { leaving: true, reloads: 0 },
    'a screen is opened after three failures': { leaving: false, reloads: 3 },
  },
  events: {
    idlenessMeasured: {
      'active a moment ago': { idleMs: 0, onCall: false },
      'idle for 15 minutes': { idleMs: 15 * MINUTE, onCall: false },
      'idle for 16 minutes': { idleMs: 16 * MINUTE, onCall: false },
      'on a call': { idleMs: 0, onCall: true },
    },
  },
  calls: {
    restoreSession: {
      'finds a session': succeeds(found(true, 0)),
      'finds no session': succeeds(found(false, 0)),
      'finds a session left idle': succeeds(found(true, 16 * MINUTE)),
      'gets no answer': NO_ANSWER,
    },
    redirectToSignIn: { fails: fails(500, 'SystemError') },
    loadAccount: {
      succeeds: succeeds(),
      'finds the account deactivated': fails(403, 'AccountDeactivated'),
      'has its token refused': fails(401, 'NotAuthenticated'),
      'gets no answer': NO_ANSWER,
    },
    endSession: { succeeds: succeeds(), fails: NO_ANSWER },
  },
  ignoredContext: ['secondsLeft', 'failure', 'reason'],
});

export const connection = register(connectionMachine, {
  kind: 'workflow',
  starts: { 'the participant list is open': undefined },
  calls: { probe: { succeeds: succeeds(), 'gets no answer': NO_ANSWER } },
});
