import type { Stories } from '../expectations.test.ts';

const START = 'a restricted profile is opened';
const GO = 'continue: with a reason → reauthenticating';
const SIGNED_IN = [GO, 'reauthenticate: succeeds → signing'];
const SIGNED = [...SIGNED_IN, 'sign: succeeds → acting'];

export default {
  'a reason, a sign-in and a signature unlock it': [START, ...SIGNED, 'act: succeeds → signed'],
  'nothing starts without a reason': [START, 'continue: with no reason → confirming'],
  'cancelling leaves it locked': [START, GO, 'cancel → confirming', 'cancel → cancelled'],
  'a closed or blocked window can be tried again': [
    START,
    GO,
    'reauthenticate: has its window closed → confirming',
    GO,
    'reauthenticate: has its window blocked → confirming',
  ],
  'a failed signature needs a new sign-in': [START, ...SIGNED_IN, 'sign: gets no answer → confirming'],
  'a replayed signature unlocks nothing': [START, ...SIGNED, 'act: finds the signature used → confirming'],
} satisfies Stories;
