import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { participantColumns } from '#domain/imports/participant-columns.ts';
import { readTable } from '#domain/imports/read-table.ts';
import { writeCsv } from '#domain/platform/csv.ts';

const read = (content: string | Uint8Array) => readTable(Buffer.from(content), participantColumns.isKnown);
const cellsOf = (content: string | Uint8Array) => {
  const { header, rows } = read(content).value!;
  return [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.filter(Boolean));
};

const CLEAN = 'Prénom,Nom,Ville\nZoë,O’Brien,Cœur\nLuc,Côté,Truro\n';
const EXPECTED = [
  ['Prénom', 'Nom', 'Ville'],
  ['Zoë', 'O’Brien', 'Cœur'],
  ['Luc', 'Côté', 'Truro'],
];
const windows1252 = (text: string) => Buffer.from(text.replace('’', '\x92').replace('œ', '\x9c'), 'latin1');

describe('a file as people save it reads like a clean one', () => {
  test.each<[string, string | Uint8Array]>([
    ['UTF-8 with a mark', `\uFEFF${CLEAN}`],
    ['Windows-1252', windows1252(CLEAN)],
    ['two encodings', Buffer.concat([Buffer.from(CLEAN.slice(0, 34)), windows1252(CLEAN.slice(34))])],
    ['UTF-16LE with a mark', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['UTF-16LE without', Buffer.from(CLEAN, 'utf16le')],
    ['UTF-16BE with a mark', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['UTF-16BE without', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['pipes', CLEAN.replaceAll(',', '|')],
    ['a sep= line', `sep=;\r\n${CLEAN.replaceAll(',', ';')}`],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['CRLF once', CLEAN.replace('\n', '\r\n')],
    ['titles', `Liste, mai, juin, juillet, 2024\n\nSite;Halifax\n${CLEAN.replaceAll(',', ';')}`],
    ['footers', `${CLEAN}\nTotal,2,\nExported on 2024-05-03,,\n`],
    ['blank rows and columns', `,,,\n${CLEAN.replace(/^(?=.)/gm, ',').replaceAll('\n', ',\n  \n')},,,,\n`],
    ['padded quoted cells', CLEAN.replace(/[^,\n]+/g, ' "$&" ')],
    ['a row of units', CLEAN.replace('\n', '\n-,(text),cm\n')],
    ['a repeated header', CLEAN.replace('Luc', 'PRÉNOM,Nom,Ville\nLuc')],
    ['a million bare separators', CLEAN + ',,\r\n'.repeat(1_000_000)],
  ])('%s', (_, content) => expect(cellsOf(content)).toEqual(EXPECTED));
});

test('lines are those of the file, past titles, blanks and line breaks in cells', () => {
  const { rows, ignoredLines } = read('Title\r\n\r\nfirst,last\r\n"a\r\nb",c\r\n\r\nd,e\r\nTotal,2').value!;
  expect(rows.map(({ line }) => line)).toEqual([4, 7]);
  expect(ignoredLines).toEqual([1, 8]);
});

test('a stray quote stays in its cell and swallows no row', () => {
  expect(cellsOf('first,last,city\n"Bob,Ray,x\n"Al" Jo,5\'10,"a, b"\nCy,O"Neil,z').slice(1)).toEqual([
    ['"Bob', 'Ray', 'x'],
    ['"Al" Jo', "5'10", 'a, b'],
    ['Cy', 'O"Neil', 'z'],
  ]);
});

test('a last row with a lone name is a row, not a footer', () => {
  expect(cellsOf(`${CLEAN}Mary Ann,,\n`).at(-1)).toEqual(['Mary Ann']);
});

test.each([
  ['PK\u0003\u0004', 'ImportWorkbookNotSupported'],
  [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), 'ImportWorkbookNotSupported'],
  ['%PDF-1.7\n', 'ImportFormatNotSupported'],
  ['<html><table>', 'ImportFormatNotSupported'],
  [Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'ImportFormatNotSupported'],
  [' \n,,\n', 'ImportFileEmpty'],
  ['a\n'.repeat(100_001), 'ImportTooManyLines'],
  ['a,'.repeat(501), 'ImportTooManyColumns'],
])('what is no table is refused (%#)', (content, code) => expect(read(content).fault?.code).toBe(code));

test('whatever we write reads back, in either encoding', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'aé"\',;\t|=+-@\r\n 0漢'.split('')) })
    .map((text) => `${text.trim()}z`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }), fc.boolean(), (rows, wide) => {
      const table = [['firstName', 'lastName', 'city'], ...rows];
      expect(cellsOf(Buffer.from(writeCsv(table), wide ? 'utf16le' : 'utf8'))).toEqual(table);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('any bytes give a table or a cause, never an exception', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a"",,;\t|\r\n '.split('')), size: 'medium' });
  fc.assert(
    fc.property(fc.oneof(text, fc.uint8Array()), (content) => {
      const { value, fault } = read(content);
      expect(value?.header ?? fault?.code).toBeTruthy();
    }),
    { seed: 2, numRuns: 500 },
  );
});
