import type { Stories } from '../expectations.test.ts';

const START = "an invitation's link is opened";
const SUBMIT = ['checkLink: succeeds → filling', 'submit → saving'];

export default {
  'a valid link sets the account up': [START, ...SUBMIT, 'save: succeeds → finished'],
  'a dead link shows no form': [START, 'checkLink: finds that the link has expired → refused'],
  'an outage is not taken for a dead link': [START, 'checkLink: gets no answer → checkFailed', 'retry → checking'],
  'a failed save returns to the form': [START, ...SUBMIT, 'save: gets no answer → filling'],
  'a link can expire while the form is open': [START, ...SUBMIT, 'save: finds that the link has expired → refused'],
} satisfies Stories;
