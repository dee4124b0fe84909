import type { Stories } from '../expectations.test.ts';

const REGISTERED = ['someone without a consent', 'invite → inviteSent', 'register → active'] as const;
const SCHEDULE = 'scheduleReview → scheduled';

export default {
  'invited, registered, reviewed, signed and attested': [
    ...REGISTERED,
    SCHEDULE,
    'sign → review',
    'attest → consented',
  ],
  'a review can be moved, missed, and booked again': [
    ...REGISTERED,
    SCHEDULE,
    SCHEDULE,
    'cancelReview → notConsented',
    SCHEDULE,
  ],
  'a person may decline before or at the review': [
    ...REGISTERED,
    'decline → notConsented',
    SCHEDULE,
    'decline → notConsented',
  ],
  'staff may refuse a signature': [...REGISTERED, SCHEDULE, 'sign → review', 'sendBack → notConsented'],
  'paper counts at any point before a signature': [
    ...REGISTERED,
    'gainConsent → consented',
    'loseConsent → notConsented',
    'gainConsent → consented',
    'loseConsent → notConsented',
    SCHEDULE,
    'gainConsent → consented',
  ],
  'paper counts before the invitation too': [
    'someone who consented on paper',
    'invite → inviteSent',
    'register → consented',
  ],
} satisfies Stories;
