import { REGIONS } from '#domain/places/regions.ts';
import { regionName } from '../describe-value.ts';
import type { Option } from './fields.tsx';

/** With no country chosen, those of both. */
export function regionOptions(country: string, language: string): Option[] {
  return REGIONS.filter((region) => !country || region.country === country)
    .map(({ code }) => ({ value: code, label: regionName(code, language) }))
    .sort((one, other) => one.label.localeCompare(other.label));
}
