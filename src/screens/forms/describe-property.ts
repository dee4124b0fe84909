import type { ParseKeys, TFunction } from 'i18next';

type Key = ParseKeys<'forms'>;

export const propertyLabel = (property: string, t: TFunction<'forms'>): string =>
  t(`properties.${property}` as Key) as string;

/** A property's value in words: each language of a text, each choice with its code, and each check. */
export function describeProperty(property: string, value: unknown, t: TFunction<'forms'>): string {
  const say = (inner: unknown): string => describeProperty('', inner, t);
  if (value === undefined) return '';
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string')
    return ['type', 'inputType', 'state'].includes(property)
      ? (t(`values.${property}.${value}` as Key) as string)
      : value;
  if (Array.isArray(value)) return value.map(say).join('; ');
  const { value: code, text, regex, expression } = value as Record<string, unknown>;
  const main = code ?? regex ?? expression;
  if (main !== undefined) return text ? `${say(text)} (${say(main)})` : say(main);
  return Object.values(value as object)
    .map(say)
    .join(' / ');
}
