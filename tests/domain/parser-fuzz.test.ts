// The parsers that we wrote, on any input. What they make of good input is in each one's own tests.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readForms } from '#domain/form-import/read-forms.ts';
import { checkDefinition } from '#domain/forms/check-definition.ts';
import { provenDateOrder, readDate } from '#domain/imports/cell-dates.ts';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { splitCriteria } from '#domain/registry/criteria.ts';
import { readRegistryRecord } from '#domain/registry/read-record.ts';
import { frameReader, writeFrame } from '#server/platform/stomp/frames.ts';
import { dictionary } from '../support/dictionary.ts';
import { onePage } from '../support/forms.ts';
import { fuzzing, soupOf, stompSoup } from '../support/fuzz.ts';

describe('registry criteria', () => {
  test('any text gives single, non-empty lines, and loses no word of its own', () => {
    const text = soupOf(
      [
        'Inclusion Criteria:',
        'EXCLUSION CRITERIA:',
        'Key ',
        'Patients will be excluded if',
        ' zebra ',
        ' or',
        ':',
        '.',
        ';',
      ],
      ['\n', '\n', '\r', '\u2028', '\t', '  ', '* ', '- ', '1. ', '(2) ', '**', '#', '\\', '(', ')'],
    );
    fc.assert(
      fc.property(text, (given) => {
        const lines = Object.values(splitCriteria(given)).flat();
        for (const line of lines) expect(line).toMatch(/^[^\r\n]+$/);
        const [, body = ''] = /^(?![^]*(?:clusion|excluded))([^]*)/i.exec(given) ?? [];
        if (body.includes('zebra')) expect(lines.join(' ')).toContain('zebra');
      }),
      fuzzing(1000),
    );
  });

  // At this length, work that grows with the square of the text runs out of time.
  test.each(['a', '*', '_', ' ', 'if ', 'aa ', '1.', '\n  - a', 'a Exclusion Criteria:'])(
    'a long run of %j is read',
    (unit) => {
      for (const opening of ['aa', 'Patients ', '- a', 'Inclusion criteria:']) {
        const { inclusion, exclusion } = splitCriteria(`${opening}${unit.repeat(199_000 / unit.length)} zebra\u2028.`);
        expect([...inclusion, ...exclusion].at(-1)).toContain('zebra');
      }
    },
  );

  test('a record of 10 MB, nearly all of it results, is read', () => {
    const protocolSection = { identificationModule: { nctId: 'NCT01234567' } };
    const measurements = Array.from({ length: 327_000 }, () => ({ groupId: 'OG000', value: '0' }));
    const file = Buffer.from(JSON.stringify({ protocolSection, resultsSection: { measurements } }));
    expect(readRegistryRecord(file).value?.trialID).toBe('NCT01234567');
  });

  test('criteria of over 200,000 characters are refused', () => {
    const protocolSection = {
      identificationModule: { nctId: 'NCT01234567' },
      eligibilityModule: { eligibilityCriteria: 'a'.repeat(200_001) },
    };
    expect(readRegistryRecord(Buffer.from(JSON.stringify({ protocolSection }))).fault?.code).toBe(
      'RegistryCriteriaTooLong',
    );
  });
});

describe('REDCap logic', () => {
  function expectSound(logic: string) {
    const fields = [
      { name: 'a', validation: 'number' },
      { name: 'b', type: 'checkbox', choices: '1, One' },
      { name: 'shown', branching: logic },
      { name: 'sum', type: 'calc', choices: logic },
    ];
    const { value } = readForms(Buffer.from(dictionary(...fields)), 'a.csv');
    const { json } = value!.forms[0]!;
    expect(checkDefinition(json).ok).toBe(true);
    return value!.warnings.map(({ field, code }) => `${field} ${code}`);
  }

  test('any formula, whole or damaged, gives a valid form', () => {
    const functions = 'if sum round roundup rounddown log mod contains datediff not isblankormissingcode constructor';
    const { formula } = fc.letrec<{ formula: string }>((tie) => ({
      formula: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(
          '[a]',
          '[b(1)]',
          '[e][a]',
          '[sum]',
          '1',
          '.5',
          '9'.repeat(400),
          "''",
          '"y"',
          "'today'",
          '"it\'s"',
          'true',
        ),
        fc
          .tuple(tie('formula'), fc.constantFrom(...'or and = <> < + - * / ^'.split(' ')), tie('formula'))
          .map((parts) => parts.join(' ')),
        fc
          .tuple(fc.constantFrom('', '-', '!', ...functions.split(' ')), fc.array(tie('formula'), { maxLength: 3 }))
          .map(([name, values]) => `${name}(${values.join()})`),
      ),
    }));
    const damage = fc.option(
      fc.string({ unit: 'binary', maxLength: 2 }).map((text) => text.replaceAll('\0', '')),
      { freq: 2 },
    );
    fc.assert(
      fc.property(
        formula,
        fc.nat(40),
        damage,
        (text, at, odd) => void expectSound(text.slice(0, at) + (odd ?? '') + text.slice(at)),
      ),
      fuzzing(300),
    );
  });

  test.each([
    ...['1+', '1-', '1^', '-', '!', '('].map((unit) => `${unit.repeat(4990 / unit.length)}1`),
    `${'1-'.repeat(1000)}1`,
    `${'roundup(1,'.repeat(19)}${'[a]+'.repeat(900)}1${')'.repeat(19)}`,
  ])('outsize formula %# is left out, with a warning', (logic) => {
    expect(expectSound(logic).map((warning) => warning.split(' ')[0])).toEqual(
      expect.arrayContaining(['shown', 'sum']),
    );
  });
});

test.each(['1+', '1^', '!', '-', '1=', '1 or ', '(', '['])(
  "a form's own rule of nothing but %j gets a verdict",
  (unit) => {
    const visibleIf = `${unit.repeat(4990 / unit.length)}1`;
    expect(checkDefinition(onePage({ type: 'text', name: 'a', visibleIf }))).toHaveProperty('ok');
  },
);

test('any cell is a real date or a named fault', () => {
  const cell = soupOf(
    ['0', '1', '00', '02', '12', '13', '29', '31', '99', '0000', '1980', '9999', '00001', '99999', '٣', '１'],
    ['-', '/', '.', ' ', '–', 'T', '00:00', 'Z', 'pm', 'er', 'févr', 'ma', 'June'],
    6,
  );
  const choices = fc.record(
    { dateOrder: fc.constantFrom('dayFirst', 'monthFirst'), shortYears: fc.boolean(), serialDates: fc.boolean() },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(cell, choices, (text, chosen) => {
      const { value, fault } = readDate(text, chosen, '2026-03-01');
      expect(value ? isCalendarDate(value) : fault?.code.startsWith('Import')).toBe(true);
      expect([undefined, 'dayFirst', 'monthFirst']).toContain(provenDateOrder([text]));
    }),
    fuzzing(5000),
  );
});

describe('STOMP frames', () => {
  const readInChunks = (text: string, size: number) => {
    const [read, bytes] = [frameReader(), Buffer.from(text)];
    const frames = [];
    for (let at = 0; at < bytes.length; at += size) frames.push(...read(bytes.subarray(at, at + size)));
    return frames.map(({ command, headers }) => ({ command, headers }));
  };

  test('any bytes read the same however they are cut', () => {
    fc.assert(
      fc.property(stompSoup(), fc.integer({ min: 1, max: 9 }), (text, size) => {
        expect(readInChunks(text, size)).toEqual(readInChunks(text, 20_000));
      }),
      fuzzing(1000),
    );
  });

  test('a header that is echoed cannot start another header or frame', () => {
    fc.assert(
      fc.property(soupOf(['\n', '\r', ':', '\\'], ['a', 'id:1', 'é']), (value) => {
        const frames = readInChunks(writeFrame('RECEIPT', { 'receipt-id': value.replaceAll('\0', '') }), 7);
        expect(frames.map(({ headers }) => Object.keys(headers))).toEqual([['receipt-id']]);
      }),
      fuzzing(300),
    );
  });
});
