import type { Stories } from '../expectations.test.ts';

const START = 'a draft form is open in the builder';
const SENDING = ['save: for review → saving', 'save: succeeds, ready to send → submitting'];
const CONFLICT = ['save: as a draft → saving', "save: meets a colleague's edit → conflict"];

export default {
  'a draft is saved without being sent': [START, 'save: as a draft → saving', 'save: succeeds → editing'],
  'a form is saved before it is sent for review': [START, ...SENDING, 'submit: succeeds → editing'],
  'a form that could not be sent stays open': [START, ...SENDING, 'submit: gets no answer → editing'],
  'validation errors block saving': [START, 'save: with a minimum above its maximum → editing'],
  'a failed save keeps the work': [START, 'save: for review → saving', 'save: gets no answer → editing'],
  'a change of type is confirmed': [START, 'chooseType: Screening → confirmingType', 'confirmType → editing'],
  'a change of type can be called off': [START, 'chooseType: Screening → confirmingType', 'edit → editing'],
  "two people's edits are combined": [START, ...CONFLICT, 'resolve → saving', 'save: succeeds → editing'],
  'a conflict can be left undecided': [START, ...CONFLICT, 'edit → editing'],
} satisfies Stories;
