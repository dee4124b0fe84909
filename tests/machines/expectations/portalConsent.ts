import type { Stories } from '../expectations.test.ts';

const START = 'a participant has filled in the consent on the day of its review';
const DECLINING = [START, 'decline → asking', 'confirm → declining'] as const;

export default {
  'a signature is recorded': [START, 'sign → signing', 'sendSignature: succeeds → signed'],
  'a dropped connection returns to the form': [START, 'sign → signing', 'sendSignature: gets no answer → reading'],
  'nothing is declined unless it is confirmed': [START, 'decline → asking', 'cancel → reading'],
  'a refusal is recorded': [...DECLINING, 'sendRefusal: succeeds → declined'],
  'a refusal that was not sent leaves the choice open': [...DECLINING, 'sendRefusal: gets no answer → reading'],
} satisfies Stories;
