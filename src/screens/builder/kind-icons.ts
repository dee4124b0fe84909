import {
  IconAlignLeft,
  IconAt,
  IconCalendar,
  IconCalendarTime,
  IconCheckbox,
  IconCircleDot,
  IconClock,
  IconFile,
  IconForms,
  IconGridDots,
  IconHash,
  IconInfoCircle,
  IconLayoutRows,
  IconLetterT,
  IconMathFunction,
  IconPaperclip,
  IconRepeat,
  IconRuler2,
  IconSelect,
  IconSignature,
  IconToggleLeft,
  type Icon,
} from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { isInputType, kindOf, type Kind } from '#domain/builder/kinds.ts';
import { isElement, type Part } from '#domain/builder/tree.ts';

export type PartKind = Kind | 'page' | 'form';

export const ICONS: Record<PartKind, Icon> = {
  form: IconForms,
  page: IconFile,
  panel: IconLayoutRows,
  paneldynamic: IconRepeat,
  html: IconInfoCircle,
  text: IconLetterT,
  comment: IconAlignLeft,
  number: IconHash,
  email: IconAt,
  date: IconCalendar,
  time: IconClock,
  'datetime-local': IconCalendarTime,
  expression: IconMathFunction,
  radiogroup: IconCircleDot,
  checkbox: IconCheckbox,
  dropdown: IconSelect,
  boolean: IconToggleLeft,
  rating: IconRuler2,
  matrix: IconGridDots,
  file: IconPaperclip,
  signaturepad: IconSignature,
};

export const kindOfPart = (part: Part): PartKind => (isElement(part) ? kindOf(part) : 'name' in part ? 'page' : 'form');

export function kindLabel(kind: PartKind, t: TFunction<['builder', 'forms']>): string {
  if (kind === 'page' || kind === 'form') return t(`forms:history.subjects.${kind}`);
  return isInputType(kind) ? t(`forms:values.inputType.${kind}`) : t(`forms:values.type.${kind}`);
}
