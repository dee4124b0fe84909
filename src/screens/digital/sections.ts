import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';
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
export const DIGITAL_SECTIONS: readonly DigitalSection[] = [];
