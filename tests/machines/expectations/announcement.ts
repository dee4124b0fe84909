import type { Stories } from '../expectations.test.ts';

export default {
  'an announcement is published, e-mailed, taken down and deleted': [
    'a new announcement',
    'publish → published',
    'email → published',
    'unpublish → draft',
    'delete → deleted',
  ],
} satisfies Stories;
