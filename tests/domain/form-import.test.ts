import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readForms } from '#domain/form-import/read-forms.ts';
import { checkDefinition } from '#domain/forms/check-definition.ts';
import { elementsOf } from '#domain/forms/elements.ts';
import { evaluatorOf } from '#domain/forms/survey.ts';
import { dictionary, INTAKE, type DictionaryField } from '../support/dictionary.ts';
import { onePage, SMOKING } from '../support/forms.ts';

const read = (text: string | object) =>
  readForms(Buffer.from(typeof text === 'string' ? text : JSON.stringify(text)), 'Intake.json');

function imported(file: string | object) {
  const { value, fault } = read(file);
  expect(fault).toBeUndefined();
  const { json } = value!.forms[0]!;
  const evaluate = evaluatorOf(json);
  return {
    ...value!,
    named: Object.fromEntries(elementsOf(json).map(({ element }) => [element.name, element as any])),
    listed: value!.warnings.map(({ field, code }) => `${field} ${code.replace('FormImport', '')}`),
    given: (answers: any, priorAnswers = {}) => evaluate(answers, { today: '2026-03-01', priorAnswers }),
  };
}

const ASKED: DictionaryField[] = [
  { name: 'n', validation: 'number' },
  { name: 'm', validation: 'number' },
  { name: 'words' },
  { name: 'yn', type: 'yesno' },
  { name: 'pick', type: 'radio', choices: '0, None | 1, Mild, at rest | b, Bad' },
  { name: 'boxes', type: 'checkbox', choices: '0, Zero | 1, One | 11, Eleven | x, Other' },
  { name: 'day', validation: 'date_dmy' },
  { name: 'start', validation: 'datetime_ymd' },
  { name: 'end', validation: 'datetime_ymd' },
];
const ELSEWHERE: DictionaryField[] = [
  { name: 'sex', form: 'baseline', type: 'radio', choices: '0, F | 1, M' },
  { name: 'drugs', form: 'baseline', type: 'checkbox', choices: '1, A | 2, B' },
];

describe('REDCap', () => {
  test.each(
    `alpha_only mrn_10d mrn_generic phone phone_australia postalcode_australia postalcode_canada postalcode_french
    postalcode_germany ssn time_hh_mm_ss time_mm_ss vmrn zipcode`.split(/\s+/),
  )('a wrong %s is shown an example that passes', (validation) => {
    const { given, named } = imported(dictionary({ name: 'target', validation }));
    const example = named.target.validators[0].text.default.replace('Write it like this: ', '');
    expect(JSON.stringify(given({ target: '?' }).faults)).toContain(example);
    expect(given({ target: example }).faults).toEqual([]);
  });

  test.each<[string, object[], object[]]>([
    ["[yn] = '1'", [{ yn: 1 }], [{ yn: 0 }, {}]],
    ['[yn] = "0"', [{ yn: 0 }], [{ yn: 1 }, {}]],
    ["[pick] <> '0'", [{ pick: 1 }, {}], [{ pick: 0 }]],
    ['[pick] != “b”', [{ pick: 0 }], [{ pick: 'b' }]],
    ["[pick] = ''", [{}], [{ pick: 0 }]],
    ['"" <> [n]', [{ n: 0 }], [{}]],
    ["[n] >= '2'", [{ n: 2 }, { n: 10 }], [{ n: 1.5 }, {}]],
    ['[n] < -1', [{ n: -2 }], [{ n: -1 }, {}]],
    ['[n] <= [m]', [{ n: 1, m: 1 }], [{ n: 2, m: 1 }, { m: 1 }]],
    ["[boxes(1)] = '1'", [{ boxes: [1, 'x'] }], [{ boxes: [11] }, {}]],
    ["[boxes(0)] = '0'", [{ boxes: [1] }, {}], [{ boxes: [0] }]],
    ['[boxes(x)] <> 1', [{}], [{ boxes: ['x'] }]],
    ['[boxes(1)] + [boxes(11)] > 1', [{ boxes: [1, 11] }], [{ boxes: [1] }]],
    ['[n] > 170 or [m] < 65 AND [yn] = 1', [{ n: 171 }, { m: 60, yn: 1 }], [{ m: 60, yn: 0 }]],
    ['([n] > 170 || [m] < 65) && [yn] = 1', [{ n: 171, yn: 1 }], [{ n: 171 }]],
    ['not([yn] = 1) and [n] = 1', [{ yn: 0, n: 1 }], [{ yn: 1, n: 1 }, { yn: 0 }]],
    ['[words] = "don\'t know"', [{ words: "don't know" }], [{ words: 'no' }]],
    ['contains([words], "pain")', [{ words: 'chest pain' }], [{ words: 'none' }]],
    ["[day] > '2026-01-31'", [{ day: '2026-02-01' }], [{ day: '2026-01-31' }]],
    ["datediff([day], 'today', 'y') >= 18", [{ day: '2008-02-01' }], [{ day: '2008-04-01' }, {}]],
    ['// adults\n[event-name][n] > 17', [{ n: 18 }], [{ n: 17 }]],
    ["[sex] = '0'", [{ sex: 0 }], [{ sex: 1 }, {}]],
    ["[sex] <> ''", [{ sex: 0 }], [{}]],
    ["[drugs(2)] = '1'", [{ drugs: [2] }], [{ drugs: [1] }, {}]],
  ])('%s', (branching, shown, hidden) => {
    const { given, listed } = imported(dictionary(...ASKED, { name: 'target', branching }, ...ELSEWHERE));
    const isShown = ({ sex, drugs, ...answers }: any) =>
      'target' in given({ ...answers, target: 'x' }, { sex, drugs }).answers;
    expect(listed).toEqual([]);
    expect([shown.filter(isShown), hidden.filter(isShown)]).toEqual([shown, []]);
  });

  test.each<[string, object, unknown]>([
    ['round(([n]*10000)/(([m])^(2)),1)', { n: 70, m: 175 }, 22.9],
    ['10 - [n] - 2 * 3 ^ 2 / 6', { n: 1 }, 6],
    ['-[n]^2', { n: 3 }, -9],
    ['[n] + [m]', { n: 1 }, undefined],
    ['sum([n], [m], [yn])', { n: 1, yn: 1 }, 2],
    ['mean([n], [m])', { n: 1, m: 2 }, 1.5],
    ["if([n] = '999', '', [n])", { n: 999 }, undefined],
    ['if([n] > 1, if([yn] = 1, 2, 3), 0)', { n: 2, yn: 0 }, 3],
    ['[n] > 1', { n: 2 }, 1],
    ['rounddown([n], 1)', { n: 1.29 }, 1.2],
    ['roundup([n])', { n: 1.01 }, 2],
    ['round(log([n], 10), 3)', { n: 1000 }, 3],
    ['mod([n], 4)', { n: 11 }, 3],
    ['datediff([end], [start], "h")', { start: '2026-01-01T23:00', end: '2026-01-02T01:30' }, 2.5],
    ['datediff("today", [day], "d", "dmy", true)', { day: '2026-02-27' }, -2],
  ])('%s is calculated', (choices, answers, expected) => {
    const { given, listed } = imported(dictionary(...ASKED, { name: 'result', type: 'calc', choices }));
    expect(listed).toEqual([]);
    expect(given(answers).answers.result).toBe(expected);
  });

  test.each<[DictionaryField, unknown[], unknown[]]>([
    [{ validation: 'integer', min: '0', max: '10' }, [0, 10], [-1, 11, 1.5]],
    [{ validation: 'number_1dp_comma_decimal', min: '36,5' }, [36.5], [36.4, 37.25]],
    [{ validation: 'date_mdy', min: '2020-01-01', max: 'today' }, ['2026-03-01'], ['2019-12-31', '2026-03-02']],
    [{ validation: 'number', max: '[n]' }, [5], [6]],
    [{ validation: 'time', min: '8:00' }, ['08:00'], ['07:59']],
    [{ validation: 'email' }, ['a@example.org'], ['a@']],
    [{ validation: 'phone' }, ['(902) 555-0142'], ['555']],
    [{ validation: 'zipcode' }, ['02134', '02134-1234'], ['2134']],
    [{ required: 'y' }, ['x'], [undefined]],
    [
      { type: 'checkbox', choices: '1, A | 2, B | 9, None', annotation: "@NONEOFTHEABOVE='9'" },
      [[9], [1, 2]],
      [[1, 9]],
    ],
  ])('%j is checked', (field, good, bad) => {
    const { given, listed } = imported(dictionary(...ASKED, { name: 'target', ...field }));
    const passes = (target: unknown) => given({ n: 5, target }).faults.length === 0;
    expect(listed).toEqual([]);
    expect([good.filter(passes), bad.filter(passes)]).toEqual([good, []]);
  });

  test('a question and its "Don\'t know" exclude each other, and one is required', () => {
    const { given, listed } = imported(
      dictionary(
        { name: 'yn', type: 'yesno' },
        { name: 'onset', required: 'y', branching: "[yn] = 1 and [unknown] = ''" },
        {
          name: 'unknown',
          type: 'radio',
          choices: '999, Unknown',
          required: 'y',
          branching: "[onset] = '' and [yn] = 1",
        },
      ),
    );
    expect(listed).toEqual(['unknown ExclusionReworded']);
    expect(given({ yn: 1, onset: 'May' })).toMatchObject({ answers: { onset: 'May' }, faults: [] });
    expect(given({ yn: 1, onset: 'May', unknown: 999 }).answers).toEqual({ yn: 1, unknown: 999 });
    expect(given({ yn: 1, unknown: 999 }).faults).toEqual([]);
    expect(given({ yn: 0, unknown: 999 }).answers).toEqual({ yn: 0 });
    expect(given({ yn: 1 }).faults).toHaveLength(2);
  });

  test('a last field named total is a field, whatever the case of its form', () => {
    const { named, listed } = imported(
      dictionary({ name: 'n' }, { name: 'total', form: 'INTAKE', type: 'calc', choices: '[n]' }),
    );
    expect([Object.keys(named), listed]).toEqual([['n', 'total'], []]);
  });

  test('sections, matrices, choices, labels and identifiers carry over', () => {
    const row = { type: 'radio', choices: '0, Never | 01, Often, or always', matrix: 'mood' };
    const { named, listed } = imported(
      dictionary(
        {
          name: 'mrn',
          section: 'About you',
          identifier: 'y',
          label: '<b>Chart</b> &amp; no.',
          note: 'BP <120 and >80',
        },
        { name: 'sad', section: 'This week', ...row },
        { name: 'tired', ...row, label: 'Tired, [mrn]?' },
      ),
    );
    expect(listed).toEqual([]);
    expect(named.section_mrn).toMatchObject({
      title: 'About you',
      elements: [{ title: 'Chart & no.', description: 'BP <120 and >80', isIdentifying: true }],
    });
    const choices = [
      { value: 0, text: 'Never' },
      { value: '01', text: 'Often, or always' },
    ];
    expect(named.mood).toMatchObject({
      title: 'This week',
      elements: [
        { name: 'sad', choices },
        { name: 'tired', title: 'Tired, {mrn}?' },
      ],
    });
  });

  test('whatever is not translated is listed by field, and the field stays', () => {
    const fields: DictionaryField[] = [
      { name: 'a', branching: "[event-name] = 'x'", required: 'y' },
      { name: 'b', branching: "([a] = '1'" },
      { name: 'c', type: 'calc', choices: 'stdev([a], [b])' },
      { name: 'd', type: 'sql', choices: 'select 1' },
      { name: 'e', type: 'radio', choices: '1, A | 1, B' },
      { name: 'f', label: 'Hi<script>alert(1)</script>', annotation: '@READONLY' },
      { name: 'g', validation: 'date_mdy', min: '1/2/2020' },
      { name: 'h', branching: '[i] = 1' },
      { name: 'i', branching: '[h] = 1' },
      { name: 'j', type: 'dropdown' },
      { name: 'k', branching: '[week_1_arm_1][a] = 1' },
    ];
    const { named, listed } = imported(dictionary(...fields, { name: 'a' }));
    expect(Object.keys(named).join(' ')).toBe('a b c d e f g h i j k a_2');
    expect([named.a.isRequired, named.f.title]).toEqual([undefined, 'Hi']);
    expect(listed.toSorted().join(', ')).toBe(
      'a Renamed, a RuleLeftOut, b RuleLeftOut, c CalculationLeftOut, d TypeUnknown, e ChoiceLeftOut, f AnnotationLeftOut, f MediaRemoved, g PropertyLeftOut, i RuleLeftOut, j BecameText, k RuleLeftOut',
    );
  });
});

describe('SurveyJS', () => {
  test('a form of our own is unchanged', () => {
    expect(read(SMOKING).value).toEqual({ forms: [{ name: 'Intake', json: SMOKING }], warnings: [] });
  });

  test('an old form is brought up to date, and its rules follow the new names', () => {
    const { named, listed, given } = imported({
      triggers: [],
      calculatedValues: [{ name: 'twice', expression: '{dose} * 2' }],
      questions: [
        { type: 'radiogroup', name: 'Any pain?', choices: ['y|Yes', 'n|No'], hasOther: true },
        {
          type: 'text',
          name: 'dose',
          visible: false,
          visibleIf: "{any pain?} = 'y'",
          validators: [{ type: 'numeric', maxValue: 9 }],
        },
        { type: 'bodymap', name: 'where', title: 'Where?', zones: 4 },
        { type: 'dropdown', name: 'country', choicesByUrl: { url: 'https://example.org' } },
        { type: 'matrixdynamic', name: 'drugs', columns: [{ name: 'drug', cellType: 'text' }] },
      ],
    });
    expect(named.any_pain).toMatchObject({
      title: 'Any pain?',
      choices: [{ value: 'y', text: 'Yes' }, { value: 'n' }, { value: 'other' }],
    });
    expect(named.drugs).toMatchObject({ type: 'paneldynamic', templateElements: [{ type: 'text', name: 'drug' }] });
    expect(given({ any_pain: 'y', dose: 10 })).toMatchObject({
      answers: { twice: 20 },
      faults: [{ code: 'AnswerAboveMaximum' }],
    });
    expect(given({ any_pain: 'n', dose: 10 }).answers).toEqual({ any_pain: 'n' });
    expect(listed.toSorted().join(', ')).toBe(
      ' PropertiesLeftOut, Any pain? ChoicePlain, Any pain? Renamed, country BecameText, country PropertiesLeftOut, drugs TypeReplaced, where PropertiesLeftOut, where TypeUnknown',
    );
  });
});

test.each([
  ['', 'ImportFileEmpty'],
  ['firstName,lastName\nA,B', 'FormImportUnknownFormat'],
  ['[1]', 'FormImportUnknownFormat'],
  ['{\n"pages": []\n"a"}', 'FormImportJsonInvalid'],
  ['{"pages":[{}]}', 'FormImportNoQuestions'],
  [`{"pages":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'FormImportUnknownFormat'],
  [dictionary({ name: 'a' }, { name: '', label: 'Lost' }), 'FormImportNameMissing'],
  [dictionary(...Array.from({ length: 2001 }, (_, index) => ({ name: `q${index}` }))), 'FormImportFormTooLarge'],
])('bad file %# is refused with its cause', (file, code) => expect(read(file).fault?.code).toBe(code));

describe('any file gives valid forms or a refusal', () => {
  const settings = { seed: 6, numRuns: 400 };
  const soup = (...pieces: string[]) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((some) => some.join(''));
  function expectSound(file: string | object) {
    const { value, fault } = read(file);
    for (const { json } of value?.forms ?? []) expect(checkDefinition(json)).toEqual({ ok: true, value: json });
    return { fault, names: value?.forms.flatMap(({ json }) => elementsOf(json).map(({ element }) => element.name)) };
  }

  test('a dictionary keeps every field', () => {
    const logic = soup(
      '[q0]',
      '[q1(1)]',
      '[q2]',
      '=',
      '<>',
      "''",
      "'1'",
      '2',
      ' and ',
      ' or ',
      '(',
      ')',
      'if(',
      'sum(',
      ',',
      '-',
      '^',
      '"',
      '{',
      '[',
      'equals',
    );
    const field = fc.record({
      type: fc.constantFrom('text', 'radio', 'checkbox', 'calc', 'descriptive', 'slider', 'file', 'odd'),
      label: soup('<b>', '<script>', '&lt;script', 'é', '[q0]', '{q1}', '<img src=x onerror=a>'),
      choices: fc.oneof(logic, soup('1', 'a', ',', '|', ' ')),
      validation: fc.constantFrom('', 'number', 'date_ymd', 'phone', 'time'),
      min: fc.oneof(soup('1', '-', 'today'), logic),
      max: soup('0', '2020-01-01'),
      branching: logic,
      matrix: fc.constantFrom('', 'q0', 'a b'),
      annotation: soup('@HIDDEN', '@CALCTEXT(', '[q0]', ')', '@CHARLIMIT=', '5', ' ', '@NONEOFTHEABOVE='),
    });
    fc.assert(
      fc.property(fc.array(field, { minLength: 1, maxLength: 5 }), (fields) => {
        const named = fields.map((one, index) => ({ ...one, name: `q${index}` }));
        expect(expectSound(dictionary(...named))).toEqual({
          names: expect.arrayContaining(named.map(({ name }) => name)),
        });
      }),
      settings,
    );
  });

  test('SurveyJS JSON with any value anywhere', () => {
    const keys = fc.constantFrom(
      ...'name title choices rows columns visibleIf expression validators min max html elements templateElements inputType items rateValues body'.split(
        ' ',
      ),
    );
    const type = fc.constantFrom(
      ...'text radiogroup matrix expression html panel paneldynamic rating multipletext matrixdynamic odd'.split(' '),
    );
    const element = fc
      .tuple(type, fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 }))
      .map(([one, rest]) => ({ type: one, ...rest }));
    fc.assert(
      fc.property(fc.array(element, { minLength: 1, maxLength: 4 }), (elements) => {
        expect(expectSound(onePage(...elements)).fault).toBeUndefined();
      }),
      settings,
    );
  });

  test('a damaged file', () => {
    const damage = fc.tuple(
      fc.constantFrom(INTAKE, JSON.stringify(SMOKING)),
      fc.nat(450),
      fc.nat(20),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(damage, ([file, at, length, text]) => {
        const { fault, names } = expectSound(file.slice(0, at) + text + file.slice(at + length));
        expect(fault ?? names).toBeDefined();
      }),
      settings,
    );
  });
});
