import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const filesOf = (language: string) =>
  fs
    .readdirSync(`src/i18n/${language}`, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .sort();

const read = (language: string, file: string) =>
  JSON.parse(fs.readFileSync(path.join('src/i18n', language, file), 'utf8'));

const keysOf = (texts: object, prefix = ''): string[] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
  );

test('French has the same files as English', () => {
  expect(filesOf('fr')).toEqual(filesOf('en'));
});

test.each(filesOf('en'))('%s has the same keys in both languages', (file) => {
  expect(keysOf(read('fr', file)).sort()).toEqual(keysOf(read('en', file)).sort());
});

test('no error code is defined twice', () => {
  const codes = filesOf('en')
    .filter((file) => path.dirname(file) === 'errors')
    .flatMap((file) => keysOf(read('en', file)));
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

const textsOf = (texts: object): string[] =>
  Object.values(texts).flatMap((value) => (typeof value === 'string' ? [value] : textsOf(value)));

test.each([
  ['en', /\be-mail|randomis(ed|ation) |subject ID|\bprescreen/i],
  [
    'fr',
    /\baffections?\b|site d’attache|source de référence|\b(ID|identifiants?) d[eu] sujet|autorisation de co|\bénoncés?\s/i,
  ],
])('%s has one name for each thing', (language, otherNames) => {
  const texts = filesOf(language).flatMap((file) => textsOf(read(language, file)));
  expect(texts.filter((text) => otherNames.test(text.replace(/\{\{.*?\}\}/g, '')))).toEqual([]);
});

// Mail is left out, because a text message's alphabet has no such space.
test('a French colon or quotation mark never stands alone on a line', () => {
  const onScreen = filesOf('fr').filter((file) => !file.endsWith('-mail.json'));
  const texts = onScreen.flatMap((file) => textsOf({ ...read('fr', file), mail: '' }));
  expect(texts.filter((text) => / [:»]|« /.test(text))).toEqual([]);
});
