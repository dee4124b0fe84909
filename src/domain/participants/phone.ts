import { isPossiblePhoneNumber } from 'libphonenumber-js/min';

/** E.164, with +1 assumed. Undefined for what is not a phone number, or has an extension that would be lost. */
export function normalisePhone(text: string): string | undefined {
  const compact = text.replace(/[\s().\-‐-―/]/g, '');
  if (!/^\+?\d{7,15}$/.test(compact)) return undefined;
  const number = compact.startsWith('+') ? compact : `+1${compact.replace(/^1(?=\d{10}$)/, '')}`;
  const isPossible = number.startsWith('+1') ? /^\+1\d{10}$/.test(number) : isPossiblePhoneNumber(number);
  return isPossible ? number : undefined;
}
