import type { Stories } from '../expectations.test.ts';

const START = "a card's panel is open";
const CHANGE = 'change: the status → saving';

export default {
  'a change is sent at once': [START, CHANGE, 'saveChanges: succeeds → idle'],
  'a second change does not wait for the first': [START, CHANGE, CHANGE, 'saveChanges: succeeds → idle'],
  'a failed change leaves the panel usable': [START, CHANGE, 'saveChanges: gets no answer → idle'],
} satisfies Stories;
