import type { Stories } from '../expectations.test.ts';

const START = 'someone has been invited';

export default {
  'a member who is reactivated is active again': [
    START,
    'resend → invited',
    'accept → active',
    'deactivate → deactivated',
    'reactivate → active',
  ],
  'reactivating is no way around the invitation': [START, 'deactivate → deactivated', 'reactivate → invited'],
} satisfies Stories;
