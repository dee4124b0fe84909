import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDefinition } from '#domain/forms/check-definition.ts';
import { differencesBetween } from '#domain/forms/difference.ts';
import { priorNamesOf } from '#domain/forms/expression.ts';
import { isQuickPattern } from '#domain/forms/pattern.ts';
import { evaluatorOf, shapeFaults } from '#domain/forms/survey.ts';
import { answerOfTyped } from '#domain/forms/typed-answer.ts';
import * as demo from '#server/demo/form-definitions.ts';

const onePage = (...elements: object[]): any => ({ pages: [{ name: 'page1', elements }] });
const text = (name: string, more: object = {}) => ({ type: 'text', name, ...more });
const number = (name: string, more: object = {}) => text(name, { inputType: 'number', ...more });
const calculated = (name: string, expression: string, more: object = {}) => ({
  type: 'expression',
  name,
  expression,
  ...more,
});
const CONTEXT = { today: '2027-03-01', priorAnswers: {} };

function checked(json: unknown) {
  const result = checkDefinition(json);
  if (!result.ok) throw new Error(JSON.stringify(result.faults));
  return result.value;
}
const evaluate = (json: unknown, answers: object, context: object = {}) =>
  evaluatorOf(checked(json))({ ...answers }, { ...CONTEXT, ...context });
const faultsOf = (json: unknown) => {
  const result = checkDefinition(json);
  return result.ok
    ? []
    : result.faults.map(({ code, params }) => `${code} ${params?.place ?? params?.property ?? ''}`.trim());
};

describe('a definition', () => {
  test.each(Object.entries(demo))('the demo form %s is accepted unchanged', (_, definition) => {
    expect(checked(definition)).toEqual(definition);
  });

  test.each([
    ['{"pages": [', 'FormJsonInvalid'],
    [[], 'FormSettingInvalid pages'],
    [{ pages: [], triggers: [] }, 'FormSettingUnknown triggers'],
    [onePage({ type: 'imagepicker', name: 'q' }), 'FormQuestionTypeUnknown q'],
    [onePage({ type: 'dropdown', name: 'q', choices: ['a'], choicesByUrl: { url: 'x' } }), 'FormPropertyUnknown q'],
    [onePage(text('q', { isRequired: 'yes' })), 'FormPropertyInvalid q'],
    [onePage(text('age'), text('Age')), 'FormNameRepeated Age'],
    [onePage(text('two words')), 'FormNameInvalid two words'],
    [onePage(text('constructor')), 'FormNameInvalid constructor'],
    [onePage(text('q', { title: { fr: 'Âge <script>alert(1)</script>' } })), 'FormHasScript q'],
    [onePage({ type: 'html', name: 'q', html: '<img src=x onerror=alert(1)>' }), 'FormHasScript q'],
    [onePage({ type: 'html', name: 'q', html: '<a href="javascript:alert(1)">x</a>' }), 'FormHasScript q'],
    [onePage({ type: 'radiogroup', name: 'q', choices: [1, '1'] }), 'FormChoiceRepeated q'],
    [onePage({ type: 'checkbox', name: 'q', choices: [] }), 'FormChoicesMissing q'],
    [onePage(number('q', { min: 5, max: 4 })), 'FormRangeReversed q'],
    [onePage(number('q', { min: '2020-01-01' })), 'FormBoundUnfit q'],
    [onePage(number('q', { min: 0, max: 10, correctAnswer: 11 })), 'FormCorrectAnswerOutOfRange q'],
    [onePage({ type: 'dropdown', name: 'q', choices: ['a'], correctAnswer: 'b' }), 'FormCorrectAnswerOutOfRange q'],
    [onePage(text('q', { validators: [{ type: 'regex', regex: '^(a+)+$' }] })), 'FormPatternRefused q'],
    [onePage(text('q', { visibleIf: '{a = ' })), 'FormRuleUnreadable q'],
    [onePage(text('q', { visibleIf: '{gone} notempty' })), 'FormRuleUnknownQuestion q'],
    [onePage(calculated('q', "eval('1')")), 'FormRuleUnknownFunction q'],
    [onePage(calculated('q', 'globalThis.process.exit(1)')), 'FormRuleUnreadable q'],
    [
      onePage(text('a', { visibleIf: '{b} notempty' }), text('b', { visibleIf: '{a} notempty' })),
      'FormRulesCircular a',
    ],
    [onePage(calculated('a', "getAnswer('a') + 1")), 'FormRulesCircular a'],
    [onePage({ type: 'panel', name: 's', visibleIf: '{q} notempty', elements: [text('q')] }), 'FormRulesCircular s'],
    [onePage(...Array.from({ length: 2001 }, (_, index) => text(`q${index}`))), 'FormTooManyQuestions'],
  ])('fault %# is named with its place', (json, fault) => {
    expect(faultsOf(json)).toEqual([fault]);
  });

  test('text that only looks like markup is kept', () => {
    expect(faultsOf(onePage(text('q', { title: 'HbA1c <7 and onset = recent; JavaScript: a language' })))).toEqual([]);
  });

  test('no JSON and no rule makes the check throw', () => {
    const rule = fc.array(
      fc.constantFrom('{a}', '{', '(', ')', '[', ']', "'", ' and ', '=', '-', '^', '1', 'iif', 'getAnswer', ',', '!'),
      { maxLength: 40 },
    );
    fc.assert(
      fc.property(fc.jsonValue(), rule, (json, parts) => {
        for (const given of [
          json,
          onePage(json as object),
          onePage(text('a'), text('b', { visibleIf: parts.join('') })),
        ])
          expect(checkDefinition(given).ok).toBeTypeOf('boolean');
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  test.each([
    ['^\\d{3}-\\d{4}$', true],
    ['^[A-Z]\\d[A-Z] ?\\d[A-Z]\\d$', true],
    ['^\\d+(\\.\\d+)?$', true],
    ['(a|aa)*$', false],
    ['^.*.*.*x$', false],
    [`^${'a?'.repeat(30)}$`, false],
    ['(', false],
  ])('the pattern %s is quick: %s', (pattern, isQuick) => {
    expect(isQuickPattern(pattern)).toBe(isQuick);
  });
});

describe('answers', () => {
  test.each([
    [number('q'), '12'],
    [number('q'), 'abc'],
    [text('q'), 12],
    [text('q'), 'x'.repeat(501)],
    [text('q', { inputType: 'date' }), '2027-02-29'],
    [text('q', { inputType: 'time' }), '24:00'],
    [{ type: 'boolean', name: 'q' }, 'true'],
    [{ type: 'radiogroup', name: 'q', choices: [1, 2] }, '1'],
    [{ type: 'checkbox', name: 'q', choices: ['a'] }, ['a', 'a']],
    [{ type: 'rating', name: 'q' }, 6],
    [{ type: 'matrix', name: 'q', rows: ['r'], columns: ['c'] }, { other: 'c' }],
    [{ type: 'signaturepad', name: 'q' }, 'data:image/svg+xml;base64,AAAA'],
    [{ type: 'file', name: 'q' }, [{ name: 'a.pdf', content: 'https://example.org/a.pdf' }]],
    [{ type: 'paneldynamic', name: 'q', templateElements: [number('dose')] }, [{ dose: 'two' }]],
    [{ type: 'paneldynamic', name: 'q', templateElements: [number('dose')] }, [{ forged: 1 }]],
    [text('other'), 'forged'],
  ])('mistyped or forged answer %# is refused', (question, q) => {
    expect(shapeFaults(checked(onePage(question)), { q }).map(({ field }) => field)).toEqual(['q']);
  });

  test('hiding a question drops its answer, and those that it showed', () => {
    const answers = { smoking: 'never', pack_years: 30, lung_scan: true };
    expect(evaluate(demo.MEDICAL_HISTORY, answers)).toEqual({
      answers: { smoking: 'never' },
      faults: [],
      hidden: ['pack_years', 'lung_scan'],
    });
    expect(evaluate(demo.MEDICAL_HISTORY, { ...answers, smoking: 'former' }).answers).toEqual({
      ...answers,
      smoking: 'former',
    });
  });

  test('required, required-if, ranges and checks hold only where a question is shown', () => {
    const form = onePage(
      number('dose', { min: 1, max: 4, step: 0.5 }),
      text('why', { requiredIf: '{dose} > 2', requiredErrorText: 'Say why' }),
      text('hidden', { isRequired: true, visibleIf: '{dose} = 1' }),
      text('code', { validators: [{ type: 'regex', regex: '^\\d{3}$' }] }),
      number('half', { validators: [{ type: 'expression', expression: '{half} < {dose}' }] }),
    );
    const faults = (answers: object) => evaluate(form, answers).faults.map(({ field, code }) => `${field} ${code}`);
    expect(faults({ dose: 1.5, code: '007', half: 1 })).toEqual([]);
    expect(faults({ dose: 5, code: '07', half: 9 })).toEqual([
      'dose AnswerAboveMaximum',
      'why AnswerRefused',
      'code AnswerFailsCheck',
      'half AnswerFailsCheck',
    ]);
    expect(faults({ dose: 1 })).toEqual(['hidden AnswerRequired']);
    expect(faults({ dose: 1.2 })).toEqual(['dose AnswerOffStep']);
  });

  test('each row of a repeating section has its own rules and calculations', () => {
    const templateElements = [
      number('mg', { isRequired: true }),
      text('why', { visibleIf: '{panel.mg} > 10' }),
      calculated('twice', '{panel.mg} * 2'),
    ];
    const form = onePage(
      { type: 'paneldynamic', name: 'doses', templateElements },
      calculated('total', "sumInArray({doses}, 'mg')"),
    );
    const { answers, faults } = evaluate(form, {
      doses: [{ mg: 5, why: 'stale', twice: 99 }, { mg: 20, why: 'pain' }, {}],
    });
    expect(answers).toEqual({ doses: [{ mg: 5, twice: 10 }, { mg: 20, why: 'pain', twice: 40 }, {}], total: 25 });
    expect(faults.map(({ field }) => field)).toEqual(['doses.2.mg']);
  });

  test('codes and identifiers stay text', () => {
    const form = onePage(
      text('id'),
      { type: 'radiogroup', name: 'site', choices: ['01', '1x'] },
      { type: 'checkbox', name: 'many', choices: ['1', '2'] },
    );
    const answers = { id: '001017', site: '01', many: ['2'] };
    expect(evaluate(form, answers).answers).toEqual(answers);
  });

  test.each([
    ["minutesBetween('08:15', '10:00')", 105],
    ["minutesBetween('23:30', '00:15')", 45],
    ["minutesBetween('2027-03-13T23:00', '2027-03-14T04:00')", 300],
    ["minutesBetween({blank}, '10:00')", undefined],
    ["targetTime('22:45', 2.5)", '01:15'],
    ["targetTime('2028-02-28T23:00', 24)", '2028-02-29T23:00'],
    ["getAnswer('weight') + 1", 71],
    ["getAnswer('own')", 3],
    ["getAnswer('toString')", undefined],
    ["daysBetween('2027-03-01', '2027-02-01')", -28],
    ["age('1980-03-02')", 46],
    ['today(-1)', '2027-02-28'],
    ['{own} + {blank}', undefined],
    ['sum({own}, {blank})', 3],
    ['round({blank} / 2, 1)', undefined],
    ['round(1.005, 2)', 1.01],
    ['trunc(-2.78, 1)', -2.7],
    ['{own} / 0', undefined],
    ['{own} - 3', 0],
    ['0.1 + 0.2', 0.3],
    ["iif({own} > 2, 'high', 'low')", 'high'],
  ])('%s is %s', (expression, result) => {
    const form = onePage(number('own'), number('blank'), calculated('result', expression));
    expect(evaluate(form, { own: 3, result: 'forged' }, { priorAnswers: { weight: 70, own: 9 } }).answers.result).toBe(
      result,
    );
  });

  test('a form asks earlier forms only for the names that it lacks', () => {
    expect(
      priorNamesOf(checked(onePage(number('own'), calculated('c', "getAnswer('own') - getAnswer('weight')")))),
    ).toEqual(['weight']);
  });

  test('a kept evaluator answers as a new one does, and its result is stable', () => {
    const form = checked({
      pages: [demo.MEDICAL_HISTORY, demo.VITAL_SIGNS, demo.ADVERSE_EVENTS].map(({ pages }, index) => ({
        ...pages[0],
        name: `p${index}`,
      })),
    });
    const kept = evaluatorOf(form);
    const row = fc.record(
      { event_term: fc.constantFrom('Rash', 'Cough'), event_serious: fc.boolean() },
      { requiredKeys: [] },
    );
    const answers = fc.record(
      {
        smoking: fc.constantFrom('never', 'former'),
        pack_years: fc.nat(40),
        lung_scan: fc.boolean(),
        height: fc.nat(200),
        weight: fc.nat(90),
        any_events: fc.boolean(),
        events: fc.array(row, { maxLength: 3 }),
      },
      { requiredKeys: [], noNullPrototype: true },
    );
    fc.assert(
      fc.property(answers, (given) => {
        const result = kept(given, CONTEXT);
        expect(result).toEqual(evaluatorOf(form)(given, CONTEXT));
        expect(kept(result.answers, CONTEXT)).toEqual(result);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  test.each([
    ['number', ' 72,5 ', 72.5],
    ['number', '1,000', '1,000'],
    ['number', '1e3', '1e3'],
    ['time', '930', '09:30'],
    ['time', '14h05', '14:05'],
    ['date', '20270301', '2027-03-01'],
    ['datetime-local', '2027/3/1 9:05', '2027-03-01T09:05'],
  ])('a %s typed as "%s" is %s', (inputType, typed, answer) => {
    expect(answerOfTyped(text('q', { inputType }) as any, typed)).toBe(answer);
  });
});

test('the difference between versions names what was added, removed, changed and moved', () => {
  const earlier = onePage(text('a'), text('b'), text('c', { title: 'Old' }), text('d'), text('gone'));
  const later = onePage(text('d'), text('a'), text('b'), text('c', { title: 'New' }), text('fresh'));
  expect(
    differencesBetween(earlier, later).map(({ name, change, isMoved, properties }) => [
      name,
      change,
      isMoved,
      properties,
    ]),
  ).toEqual([
    ['d', 'changed', true, []],
    ['c', 'changed', false, [{ property: 'title', before: 'Old', after: 'New' }]],
    ['fresh', 'added', false, [{ property: 'type', before: undefined, after: 'text' }]],
    ['gone', 'removed', false, []],
  ]);
  expect(differencesBetween(earlier, earlier)).toEqual([]);
});
