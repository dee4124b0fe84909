import type { Stories } from '../expectations.test.ts';

const NONE = 'a study has no plain-language text';
const SAVED = 'a study has a saved plain-language text';
const GENERATED = ['generate → generating', 'generate: succeeds → reviewing'];
const CONFIRMED = ['replace → confirming', 'confirm → replacing'];

export default {
  'generated, regenerated, saved, then it replaces the introduction after confirmation': [
    NONE,
    ...GENERATED,
    ...GENERATED,
    'save → saving',
    'save: succeeds → saved',
    ...CONFIRMED,
    'replaceIntroduction: succeeds → saved',
  ],
  'a failure leaves no text where there was none': [NONE, 'generate → generating', 'generate: gets no answer → empty'],
  'a failed regeneration keeps the text in hand': [
    NONE,
    ...GENERATED,
    'generate → generating',
    'generate: gets no answer → reviewing',
  ],
  'a cancelled regeneration keeps the saved text': [SAVED, 'generate → generating', 'cancel → saved'],
  'a failed save keeps the text': [NONE, ...GENERATED, 'save → saving', 'save: gets no answer → reviewing'],
  'a discarded edit goes back to the saved text': [SAVED, 'edit → reviewing', 'discard → saved'],
  'the introduction stays unless confirmed': [SAVED, 'replace → confirming', 'cancel → saved'],
  'a failed replacement keeps the saved text': [SAVED, ...CONFIRMED, 'replaceIntroduction: gets no answer → saved'],
} satisfies Stories;
