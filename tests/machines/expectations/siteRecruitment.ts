import type { Stories } from '../expectations.test.ts';

export default {
  'a site closes and reopens': ['a recruiting study', 'close → closed', 'reopen → recruiting'],
  'a draft has no recruitment to close': ['a draft study', 'close → recruiting'],
  'a site of a study that has ended stays closed': ['a cancelled study', 'close → closed', 'reopen → closed'],
} satisfies Stories;
