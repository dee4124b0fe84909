import type { Stories } from '../expectations.test.ts';

const STARTED = ['the dialog is open', 'start → downloading'] as const;

export default {
  'a failed export can be tried again': [
    ...STARTED,
    'download: gets no answer → choosing',
    'start → downloading',
    'download: succeeds → saved',
  ],
  'a long export can be stopped': [...STARTED, 'stop → choosing'],
} satisfies Stories;
