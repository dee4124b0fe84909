import type { Stories } from '../expectations.test.ts';

const CHOSEN = ["the organisation's logo can be chosen", 'choose → uploading'] as const;

export default {
  'a stored file can be replaced': [...CHOSEN, 'upload: succeeds → ready', 'choose → uploading'],
  'an upload can be cancelled': [...CHOSEN, 'cancel → ready'],
  'a wrong file needs another': [...CHOSEN, 'upload: is refused as no image → refused', 'choose → uploading'],
  'a lost connection needs no second choice': [...CHOSEN, 'upload: gets no answer → interrupted', 'retry → uploading'],
  'after a lost connection another file can be chosen': [
    ...CHOSEN,
    'upload: gets no answer → interrupted',
    'choose → uploading',
  ],
} satisfies Stories;
