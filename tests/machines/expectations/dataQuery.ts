import type { Stories } from '../expectations.test.ts';

export default {
  'the site answers, and the reviewer closes': [
    'a new query',
    'answer → answered',
    'answer → answered',
    'close → closed',
  ],
  'a reviewer who is not satisfied asks again': ['a new query', 'answer → answered', 'reopen → open'],
  'a query is withdrawn, then raised again': ['a new query', 'close → closed', 'reopen → open'],
} satisfies Stories;
