import type { Stories } from '../expectations.test.ts';

const PREVIEW = ['the dialog is open', 'chooseFile → reading', 'read: succeeds → previewing'] as const;

export default {
  'nothing is stored until the preview is confirmed': [...PREVIEW, 'confirm → storing', 'store: succeeds → imported'],
  'a failed import keeps its preview, to try again': [
    ...PREVIEW,
    'confirm → storing',
    'store: gets no answer → previewing',
    'confirm → storing',
  ],
  'another file replaces the first': [...PREVIEW, 'chooseFile → reading', 'read: gets no answer → choosing'],
  'a slow reading can be stopped': ['the dialog is open', 'chooseFile → reading', 'cancel → choosing'],
} satisfies Stories;
