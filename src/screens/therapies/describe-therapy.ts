import type { TFunction } from 'i18next';
import type { Condition } from '#domain/participants/participant.ts';
import type { TherapyFields } from '#domain/therapies/therapy.ts';

/** A stored or a typed value, in words. */
export function describeTherapyValue(t: TFunction<'profile'>, field: keyof TherapyFields, value: unknown): string {
  if (Array.isArray(value)) return (value as Condition[]).map(({ displayName }) => displayName).join(', ');
  if (typeof value === 'number') return t('therapies.number', { value });
  if (typeof value !== 'string' && typeof value !== 'boolean') return '';
  const text = String(value);
  return field === 'therapyName' || text === '' ? text : t(`therapies.choices.${text}`, { defaultValue: text });
}
