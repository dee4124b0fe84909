import type { Stories } from '../expectations.test.ts';

const START = 'a form is open';
const ANSWER = 'answer → answering';
const SENT = [START, ANSWER, 'pause → saving'];
const SAVED = 'save: succeeds → saved';
const HELD = [...SENT, 'save: finds the form submitted → awaitingReason'];
const OFFLINE = [...SENT, 'save: gets no answer → offline'];
const REFUSED = [...SENT, 'save: finds the permission withdrawn → refused'];

export default {
  'answers are sent together, after a pause': [START, ANSWER, ANSWER, 'pause → saving', SAVED],
  'what is answered during a save follows it': [...SENT, 'save: is overtaken by another answer → answering'],
  'a change after submitting needs a reason': [
    ...HELD,
    'explain: with no reason → awaitingReason',
    'explain: with a reason → saving',
    SAVED,
  ],
  'one reason can cover several changes': [...HELD, ANSWER],
  'a change without a reason can be taken back': [...HELD, 'discard → saved'],
  "a colleague's answer is never overwritten unasked": [
    ...SENT,
    "save: meets a colleague's answer → conflict",
    'resolve → saving',
  ],
  'a dropped connection is tried again by itself': [...OFFLINE, 'retryDelay → saving', SAVED],
  'a dropped connection can be tried again at once': [...OFFLINE, 'retry → saving'],
  'a refusal waits for the person': [...REFUSED, 'retry → saving'],
  'a refused answer can be mended': [...REFUSED, ANSWER],
  'a refused answer can be given up': [...REFUSED, 'discard → saved'],
} satisfies Stories;
