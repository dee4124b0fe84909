import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { placeOfPostalCode } from '#domain/places/postal-codes.ts';
import { findRegion, REGIONS, type Country } from '#domain/places/regions.ts';
import { compareAll, type Check, type DataSet } from './check.ts';

interface CountryFile {
  zones: { code: string; name: string; zip_prefixes?: string[] }[];
  zips_crossing_provinces?: Record<string, string[]>;
}

/** Federal offices in Gatineau have Ottawa's K1A codes. We fill in Ontario, by the first letter, and it stays editable. */
const isFederalOffice = (code: string): boolean => code.startsWith('K1A');

function checkCountry(folder: string, country: Country): Check[] {
  const file = parse(fs.readFileSync(path.join(folder, `${country}.yml`), 'utf8')) as CountryFile;
  const prefixes = file.zones
    .flatMap(({ code, zip_prefixes: own = [] }) => own.map((prefix) => ({ prefix, code })))
    .sort((one, other) => other.prefix.length - one.prefix.length);
  const codes =
    country === 'US'
      ? Array.from({ length: 100_000 }, (_, number) => String(number).padStart(5, '0'))
      : prefixes.map(({ prefix }) => prefix + 'A1A 1A1'.slice(prefix.length));
  const cases = codes.flatMap((code) => {
    const listed = prefixes.find(({ prefix }) => code.startsWith(prefix))?.code;
    if (!listed || (isFederalOffice(code) && listed !== 'ON')) return [];
    const actual = placeOfPostalCode(code);
    const isAlsoThere = file.zips_crossing_provinces?.[code]?.includes(actual?.province ?? '');
    return [{ label: code, actual, expected: { country, province: isAlsoThere ? actual?.province : listed } }];
  });
  const regions = file.zones.map(({ code, name }) => ({
    label: name,
    actual: findRegion(name),
    expected: REGIONS.find((region) => region.code === code && region.country === country) ?? code,
  }));
  return [
    compareAll(`${country} regions are known by code and name`, regions),
    compareAll(
      country === 'US' ? 'ZIP codes give their state' : 'CA prefixes give their province (K1A in Quebec aside)',
      cases,
    ),
  ];
}

export const postalCodes: DataSet = {
  path: 'postal',
  check: (folder) => [...checkCountry(folder, 'CA'), ...checkCountry(folder, 'US')],
};
