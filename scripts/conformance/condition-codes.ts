import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { CodeIndex } from '#domain/conditions/code-index.ts';
import { readCodes } from '#domain/conditions/read-codes.ts';
import { findConditions } from '#domain/conditions/search.ts';
import { STARTER_CONDITIONS } from '#domain/conditions/starter-list.ts';
import { compareAll, type Check, type DataSet } from './check.ts';

function check(folder: string): Check[] {
  const zip = fs.readdirSync(folder).find((name) => name.endsWith('.zip')) ?? '';
  const files = Object.entries(unzipSync(fs.readFileSync(path.join(folder, zip))));
  const file = (kind: string): Uint8Array =>
    files.find(([name]) => new RegExp(`${kind}_\\d+\\.txt$`).test(name))?.[1] ?? new Uint8Array();
  const billable = Buffer.from(file('codes'))
    .toString('latin1')
    .trim()
    .split('\r\n')
    .map((line) => ({
      label: line
        .slice(0, 7)
        .trim()
        .replace(/^(...)(?=.)/, '$1.'),
      expected: line.slice(8).trim(),
    }));
  const [plain, ordered] = ['codes', 'order'].map((kind) => readCodes(file(kind)).value ?? new Map<string, string>());
  const index = new CodeIndex([...(ordered ?? [])].map(([code, name]) => ({ code, name })));
  const ids = (term: string): string[] => findConditions(term, 'en', index).map(({ id }) => id);
  return [
    compareAll(
      'the codes file is read whole',
      billable.map((one) => ({ ...one, actual: plain?.get(one.label) })),
    ),
    compareAll(
      'the order file gives the same names',
      billable.map((one) => ({ ...one, actual: ordered?.get(one.label) })),
    ),
    compareAll(
      'each code is found by itself',
      billable.map(({ label }) => ({ label, actual: ids(label).includes(label), expected: true })),
    ),
    compareAll(
      'lay names have real codes',
      STARTER_CONDITIONS.map(({ code }) => ({ label: code, actual: ordered?.has(code), expected: true })),
    ),
    compareAll(
      'lay names rank above the official list',
      STARTER_CONDITIONS.map(({ en, code }) => {
        const lay = findConditions(en, 'en').map(({ id }) => id);
        return { label: en, actual: [ids(en).slice(0, lay.length), lay.includes(code)], expected: [lay, true] };
      }),
    ),
  ];
}

export const conditionCodes: DataSet = { path: 'icd10', check };
