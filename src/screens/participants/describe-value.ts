import type { TFunction } from 'i18next';
import { formatPhone } from '#domain/participants/format-phone.ts';
import type { Condition, FieldName, ParticipantFields } from '#domain/participants/participant.ts';
import { findRegion } from '#domain/places/regions.ts';

type Translate = TFunction<'participants'>;

const CHOICE_FIELDS = [
  'gender',
  'clinicalSex',
  'preferredContactType',
  'country',
  'heightUnit',
  'weightUnit',
  'ecogScore',
] as const;
export type ChoiceField = (typeof CHOICE_FIELDS)[number];

export const choiceLabel = (t: Translate, field: ChoiceField, value: string): string =>
  t(`choices.${field}.${value}` as 'choices.country.CA');

export const regionName = (code: string, language: string): string =>
  findRegion(code)?.[language === 'fr' ? 'fr' : 'en'] ?? code;

export const conditionLabel = ({ displayName, code }: Condition): string =>
  code ? `${displayName} (${code})` : displayName;

/** A stored value in a coordinator's words. Empty text when there is none. */
export function describeValue(t: Translate, language: string, field: FieldName, value: unknown): string {
  const stored = value as ParticipantFields[FieldName] | undefined;
  if (stored === null || stored === undefined || stored === '') return '';
  if (Array.isArray(stored))
    return stored.map((item) => (typeof item === 'string' ? item : conditionLabel(item))).join(', ');
  if (typeof stored === 'boolean') return t(stored ? 'yes' : 'no');
  const choiceField = CHOICE_FIELDS.find((name) => name === field);
  if (choiceField) return choiceLabel(t, choiceField, String(stored));
  if (typeof stored === 'number')
    return stored.toLocaleString(language === 'fr' ? 'fr-CA' : 'en-CA', { useGrouping: false });
  if (field === 'province' || field === 'healthCardProvince') return regionName(stored, language);
  return field.endsWith('Mobile') ? formatPhone(stored) : stored;
}
