import type { Stories } from '../expectations.test.ts';

const START = 'the Simulate tab of "Move a card" is open';
const MOVE = 'take: "Move the card" → underWay';
const ENROL = 'take: "it is an enrolment" → underWay';
const REFUSE = 'take: "the role may not" → ended';

export default {
  'a step back undoes one step': [START, MOVE, ENROL, 'stepBack → underWay', 'stepBack → atStart'],
  'a restart undoes them all': [START, MOVE, ENROL, 'restart → atStart', MOVE],
  'a step that the chart does not offer yet is not taken': [START, 'take: "it is an enrolment" → atStart'],
  'another outcome can be tried after the end': [START, MOVE, REFUSE, 'stepBack → underWay', ENROL],
  'it can be restarted after the end': [START, MOVE, REFUSE, 'restart → atStart'],
} satisfies Stories;
