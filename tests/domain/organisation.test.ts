import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_THEME } from '#domain/organisation/branding.ts';
import { coloursOf, contrastOf, contrastWarnings, themeOf } from '#domain/organisation/colours.ts';
import { nextStatementVersion } from '#domain/organisation/consent-statement.ts';
import { siteInputOf, siteValueFaults, siteValuesOf } from '#domain/sites/form-values.ts';
import { freeSiteCode } from '#domain/sites/site.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const DEFAULTS = coloursOf(DEFAULT_THEME);

test('contrast follows WCAG: #767676 is the lightest grey that passes on white', () => {
  expect(contrastOf('#000000', '#FFFFFF')).toBeCloseTo(21);
  expect(contrastWarnings(DEFAULTS)).toEqual([]);
  expect(contrastWarnings({ ...DEFAULTS, outlineLabel: '#767676', outline: '#777777' })).toEqual([]);
  expect(contrastWarnings({ ...DEFAULTS, outlineLabel: '#777777' })).toEqual([
    { pair: 'outlineLabel', ratio: 4.4, needed: 4.5 },
  ]);
});

test('no colour changes place between the form and the theme', () => {
  const distinct = Object.fromEntries(Object.keys(DEFAULTS).map((field, index) => [field, `#00000${index}`]));
  expect(coloursOf(themeOf(distinct))).toEqual(distinct);
});

test.each([
  [[], '1'],
  [['v1.9', 'v1.8'], 'v1.10'],
  [['1', '2'], '3'],
  [['final'], '1'],
])('after the versions %j comes %s', (versions, next) => {
  expect(nextStatementVersion(versions)).toBe(next);
});

test('any name gets a valid site code that is free', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(12), (name, repeats) => {
      const codes: string[] = [];
      for (let made = 0; made <= repeats; made++) codes.push(freeSiteCode(name, codes));
      expect(new Set(codes).size).toBe(repeats + 1);
      for (const code of codes) expect(code).toMatch(/^[A-Z\d]{1,8}$/);
    }),
    SEEDED,
  );
});

test('coordinates are read with a point or a comma, and never guessed', () => {
  const blank = siteValuesOf({ name: 'Lévis', timeZone: 'America/Toronto' });
  const at = (lat: string, lng: string) => ({ ...blank, location: { ...blank.location, lat, lng } });
  expect(siteInputOf(blank).location).toBeNull();
  expect(siteInputOf(at('46,8', '-71.18')).location).toMatchObject({ lat: 46.8, lng: -71.18 });
  expect(siteValueFaults(at('46 N', '0'))).toEqual([{ field: 'location.lat', code: 'NumberInvalid' }]);
});
