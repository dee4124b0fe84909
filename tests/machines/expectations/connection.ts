import type { Stories } from '../expectations.test.ts';

const DOUBTED = ['the participant list is open', 'doubt → checking'] as const;

export default {
  'one lost request is no outage': [...DOUBTED, 'probe: succeeds → online'],
  'an outage ends without anyone doing anything': [
    ...DOUBTED,
    'probe: gets no answer → offline',
    'probeDelay → reconnecting',
    'probe: gets no answer → offline',
    'probeDelay → reconnecting',
    'probe: succeeds → online',
  ],
} satisfies Stories;
