import type { Stories } from '../expectations.test.ts';

const START = 'two participants are selected';
const ASSIGN = 'assign: a study and a site → assigning';

export default {
  'the dialog closes when everyone is assigned': [START, ASSIGN, 'assign: accepts everyone → closed'],
  'each refused row is reported first': [
    START,
    ASSIGN,
    'assign: refuses one person → partlyAssigned',
    'close → closed',
  ],
  'a failed call keeps the choice': [START, ASSIGN, 'assign: gets no answer → choosing', 'close → closed'],
} satisfies Stories;
