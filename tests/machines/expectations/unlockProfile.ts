import type { Stories } from '../expectations.test.ts';

const START = 'a restricted profile is opened';
const GO = 'continue: with a reason → reauthenticating';
const SIGNED_IN = [GO, 'reauthenticate: succeeds → signing'];
const SIGNED = [...SIGNED_IN, 'sign: succeeds → unlocking'];

export default {
  'a reason, a sign-in and a signature unlock it': [START, ...SIGNED, 'unlock: succeeds → unlocked'],
  'nothing starts without a reason': [START, 'continue: with no reason → askingReason'],
  'cancelling leaves it locked': [START, GO, 'cancel → askingReason', 'cancel → stillLocked'],
  'a closed or blocked window can be tried again': [
    START,
    GO,
    'reauthenticate: has its window closed → askingReason',
    GO,
    'reauthenticate: has its window blocked → askingReason',
  ],
  'a failed signature needs a new sign-in': [START, ...SIGNED_IN, 'sign: gets no answer → askingReason'],
  'a replayed signature unlocks nothing': [START, ...SIGNED, 'unlock: finds the signature used → askingReason'],
} satisfies Stories;
