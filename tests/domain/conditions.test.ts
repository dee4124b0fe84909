import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CodeIndex } from '#domain/conditions/code-index.ts';
import { readCodes } from '#domain/conditions/read-codes.ts';
import { findConditions } from '#domain/conditions/search.ts';

const read = (text: string) => readCodes(Buffer.from(text));
const NAME = 'Typhoid fever, unspecified';

test.each([
  ['the codes file', `A0100   ${NAME}\r\n`],
  ['the order file', `00007 A0100   1 ${'Typhoid'.padEnd(60)} ${NAME}\r\n`],
  ["a spreadsheet's copy", `\uFEFFcode,name\n\n"A01.00","${NAME}"\n,\n`],
  ['a tab', `A01.00\t${NAME}`],
])('%s gives the code with its dot, and the long name', (_, text) => {
  expect(read(text).value).toEqual(new Map([['A01.00', NAME]]));
});

test('a damaged list loads nothing, and the line is named', () => {
  expect(read('A000    Cholera\nA00').fault).toEqual({ code: 'CodesLineUnreadable', params: { line: 2 } });
  expect(read('Add:         B8801   Infestation\nTHE END').fault).toEqual({ code: 'CodesFileUnreadable' });
});

test('lay names rank first, then categories, then their details', () => {
  const index = new CodeIndex([
    { code: 'I21.9', name: 'Acute myocardial infarction' },
    { code: 'I22', name: 'Subsequent myocardial infarction of the heart' },
    { code: 'I21', name: 'Acute myocardial infarction' },
  ]);
  expect(findConditions('myocard inf', 'en', index).map(({ id, friendlyName }) => `${id} ${friendlyName}`)).toEqual([
    'I21 Heart attack',
    'I22 Subsequent myocardial infarction of the heart',
    'I21.9 Acute myocardial infarction',
  ]);
  expect(findConditions('i21.9', 'en', index).map(({ id }) => id)).toEqual(['I21.9']);
});

test('the index finds what reading every name would', () => {
  const words = fc.array(fc.string({ unit: fc.constantFrom('x', 'y', 'z'), minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.array(words, { maxLength: 60, size: 'max' }), words, (names, typed) => {
      const codes = names.map((name, at) => ({ code: `A${10 + at}`, name: name.join(' ') }));
      const expected = codes
        .filter(({ name }) => typed.every((part) => name.split(' ').some((word) => word.startsWith(part))))
        .sort((one, other) => one.name.length - other.name.length);
      expect(new CodeIndex(codes).find(typed, 5)).toEqual(expected.slice(0, 5));
    }),
    { seed: 10 },
  );
});
