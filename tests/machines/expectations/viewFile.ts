import type { Stories } from '../expectations.test.ts';

const OPENED = "a comment's PDF is opened";
const RETRIED = [OPENED, 'load: gets no answer → waiting', 'retryDelay → retrying'] as const;

export default {
  'a file that loads is shown': [OPENED, 'load: succeeds → shown'],
  'one failure needs nothing from the reader': [...RETRIED, 'load: succeeds → shown'],
  'a second failure waits for Refresh, which has its own retry': [
    ...RETRIED,
    'load: gets no answer → failed',
    'refresh → loading',
    'load: gets no answer → waiting',
  ],
} satisfies Stories;
