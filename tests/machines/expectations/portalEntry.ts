import type { Stories } from '../expectations.test.ts';

const TRIED = ['a participant has opened their link', 'enter → checking'] as const;
const RENEWING = [...TRIED, 'check: finds the link expired → expired', 'renew → renewing'] as const;

export default {
  'the link and the birth date let the person in': [...TRIED, 'check: succeeds → entered'],
  'a wrong date can be corrected': [...TRIED, 'check: finds the date wrong → asking', 'enter → checking'],
  'repeated wrong dates end the tries': [...TRIED, 'check: finds too many wrong dates → unusable'],
  'an expired link gives a new one': [...RENEWING, 'sendLink: succeeds → renewed'],
  'a new link can be asked for again after a failure': [...RENEWING, 'sendLink: gets no answer → expired'],
} satisfies Stories;
