import type { ParseKeys } from 'i18next';
import { lazy, type ComponentType } from 'react';
import type { StudyRecord } from '#domain/studies/study.ts';

export interface SectionProps {
  study: StudyRecord;
  readOnly: boolean;
}

interface DigitalSection {
  /** As it stands in the address, after `?section=`. */
  key: string;
  label: ParseKeys<'digital-setup'>;
  Panel: ComponentType<SectionProps>;
}

/** The parts of a digital trial's set-up, in the order of their tabs. */
export const DIGITAL_SECTIONS: readonly DigitalSection[] = [
  { key: 'consent', label: 'sections.consent', Panel: lazy(() => import('../consent/study-consent-panel.tsx')) },
  { key: 'support', label: 'sections.support', Panel: lazy(() => import('./support-section.tsx')) },
  {
    key: 'notifications',
    label: 'sections.notifications',
    Panel: lazy(() => import('../messages/reminders-panel.tsx')),
  },
  { key: 'diary', label: 'sections.diary', Panel: lazy(() => import('../diaries/diaries-panel.tsx')) },
  { key: 'education', label: 'sections.education', Panel: lazy(() => import('./education-section.tsx')) },
  { key: 'preview', label: 'sections.preview', Panel: lazy(() => import('./preview-section.tsx')) },
];
