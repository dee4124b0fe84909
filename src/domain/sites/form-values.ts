import type * as z from 'zod';
import { formatPhone } from '../participants/format-phone.ts';
import { check, type FieldFault } from '../platform/faults.ts';
import { siteFaults, siteFieldsSchema, type Site, type SiteFields } from './site.ts';

type Location = NonNullable<SiteFields['location']>;

/** A site as it is typed. */
export type SiteValues = Record<Exclude<keyof SiteFields, 'isVirtual' | 'location'>, string> & {
  isVirtual: boolean;
  location: Record<keyof Location, string>;
};

export function siteValuesOf(site: Partial<Site>): SiteValues {
  const { location } = site;
  return {
    name: site.name ?? '',
    code: site.code ?? '',
    timeZone: site.timeZone ?? '',
    isVirtual: site.isVirtual ?? false,
    streetAddress: site.streetAddress ?? '',
    city: site.city ?? '',
    province: site.province ?? '',
    country: site.country ?? '',
    postalCode: site.postalCode ?? '',
    contactPerson: site.contactPerson ?? '',
    contactNumber: site.contactNumber ? formatPhone(site.contactNumber) : '',
    contactEmail: site.contactEmail ?? '',
    mainContact: site.mainContact ?? '',
    location: {
      placeId: location?.placeId ?? '',
      formattedAddress: location?.formattedAddress ?? '',
      lat: String(location?.lat ?? ''),
      lng: String(location?.lng ?? ''),
      street: location?.street ?? '',
      city: location?.city ?? '',
      state: location?.state ?? '',
      country: location?.country ?? '',
      postalCode: location?.postalCode ?? '',
    },
  };
}

/** With a decimal point or comma. What is not a number stays text, for the schema to refuse. */
function degreesIn(typed: string): number | string {
  const text = typed.trim().replace(',', '.').replace('−', '-');
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

export function siteInputOf({ location, ...values }: Partial<SiteValues>): Partial<z.input<typeof siteFieldsSchema>> {
  if (!location) return values;
  const isBlank = Object.values(location).every((text) => text.trim() === '');
  return {
    ...values,
    location: isBlank ? null : { ...location, lat: degreesIn(location.lat), lng: degreesIn(location.lng) },
  };
}

export function siteValueFaults(values: SiteValues): FieldFault[] {
  const checked = check(siteFieldsSchema, siteInputOf(values));
  if (checked.ok) return siteFaults(checked.value);
  return checked.faults.map((fault) =>
    fault.code === 'ValueWrongType' ? { field: fault.field, code: 'NumberInvalid' } : fault,
  );
}
