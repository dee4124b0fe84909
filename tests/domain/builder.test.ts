import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choicesAsLines, choicesFromLines } from '#domain/builder/choices.ts';
import * as edits from '#domain/builder/edits.ts';
import { ANSWER_KINDS, asKind } from '#domain/builder/kinds.ts';
import { mergeWork } from '#domain/builder/merge.ts';
import { gapBeside, move } from '#domain/builder/moves.ts';
import { needsValue, OPERATORS, printRule, readRule } from '#domain/builder/rule.ts';
import { conditionOn, subjectsFor } from '#domain/builder/subjects.ts';
import { withWording } from '#domain/builder/texts.ts';
import { endOf, partAt, partsIn } from '#domain/builder/tree.ts';
import { advance, redo, startAt, undo } from '#domain/builder/undo.ts';
import { contentFaults, jsonTextOf, syntaxFaultAt, withJsonText } from '#domain/builder/work.ts';
import { readExpression } from '#domain/forms/expression.ts';
import { evaluatorOf } from '#domain/forms/survey.ts';
import { onePage, SMOKING } from '../support/forms.ts';

const RUNS = { seed: 6, numRuns: 150 };
const smoking: any = SMOKING;
const workOf = (json: any): any => ({ name: 'Form', tags: [], formType: 'DEFAULT', json });
const namesOf = (form: any) => partsIn(form).map(({ part }) => part.name);
const elements = (form: any) => form.pages[0].elements;
const codesOf = (json: any) => contentFaults({ json }).map(({ code }) => code);

const KINDS = [...ANSWER_KINDS.filter((kind) => kind !== 'expression'), 'html', 'panel', 'paneldynamic'] as const;
const MOVES = ['move', 'up', 'down'];
const acts = (...names: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(), fc.nat()), { maxLength: 30, size: 'max' });
const BUILDING = ['add', 'add', 'add', 'group', 'page', 'rule', 'rule', 'duplicate', 'remove', 'rename', 'retitle'];

function perform(start: any, script: [string, number, number][]) {
  return script.reduce((form, [act, one, other]) => {
    const places = partsIn(form).map(({ place }) => place);
    const [place, target] = [one, other].map((pick) => places[pick % places.length]) as number[][];
    if (act === 'page') return edits.addPage(form, place ?? []).json;
    if (!place) return form;
    if (act === 'add') return edits.addElement(form, place, KINDS[other % KINDS.length]!).json;
    if (act === 'group') return edits.addElement(form, place, other % 2 ? 'panel' : 'paneldynamic').json;
    if (act === 'duplicate') return places.length > 60 ? form : edits.duplicate(form, place).json;
    if (act === 'remove') return edits.remove(form, place).json;
    if (act === 'move') return move(form, place, other % 2 ? target! : endOf(form, target!)).json;
    if (act === 'up' || act === 'down') return move(form, place, gapBeside(form, place, act) ?? place).json;
    if (act === 'rule') {
      const subject = subjectsFor(form, place).findLast(({ isEarlier }) => isEarlier);
      return subject
        ? edits.setProperties(form, place, {
            visibleIf: printRule({ join: 'and', conditions: [conditionOn(subject)] }),
          })
        : form;
    }
    if (place.length === 1 || (partAt(form, place) as any).type === 'html') return form;
    if (act === 'retitle') return edits.retitle(form, place, ['Age', 'Âge?', '12', 'Constructor'][other % 4]);
    return namesOf(form).includes(`n${other}`) ? form : edits.rename(form, place, `n${other}`);
  }, start);
}
const forms = acts(...BUILDING).map((script) => perform(smoking, script));

describe('edits', () => {
  test('whatever is added, copied, renamed or deleted, the form stays valid and the original untouched', () => {
    const before = structuredClone(smoking);
    fc.assert(
      fc.property(forms, (form) => {
        expect(codesOf(form)).toEqual([]);
      }),
      RUNS,
    );
    expect(smoking).toEqual(before);
  });

  test('moving loses nothing, and puts nothing where it cannot be', () => {
    fc.assert(
      fc.property(forms, acts(...MOVES), (form, script) => {
        const moved = perform(form, script);
        expect(namesOf(moved).sort()).toEqual(namesOf(form).sort());
        expect(codesOf(moved).filter((code) => !code.startsWith('FormRule'))).toEqual([]);
      }),
      RUNS,
    );
  });

  test('a step down is undone by a step up', () => {
    fc.assert(
      fc.property(forms, fc.nat(), (form, pick) => {
        const { place } = partsIn(form)[pick % partsIn(form).length] ?? {};
        const gap = place && gapBeside(form, place, 'down');
        fc.pre(gap !== undefined);
        const down = move(form, place!, gap);
        expect(move(down.json, down.place, gapBeside(down.json, down.place, 'up')!).json).toEqual(form);
      }),
      RUNS,
    );
  });

  test('a deleted question resets the rules that read it, and no others', () => {
    const { json, reset } = edits.remove(smoking, [0, 0]);
    expect(elements(json).map(({ visibleIf }) => visibleIf)).toEqual([undefined, '{packs} > 1']);
    expect(reset).toEqual(['packs']);
  });

  test('a new database name reaches every kind of reference, and no quoted text or longer name', () => {
    const reading = (name: string) => ({
      type: 'expression',
      name: 'total',
      title: `After {${name}}`,
      expression: `{${name}} + getAnswer('${name}') + sumInArray({doses}, '${name}') + {mg2} + {panel.${name}}`,
      visibleIf: `{other} = 'mg' or {other} = '{mg}' or {${name}.row} = 1`,
      validators: [{ type: 'expression', expression: `{${name}} > 0` }],
    });
    const renamed = edits.rename(onePage({ type: 'text', name: 'mg' }, reading('mg')) as any, [0, 0], 'dose');
    expect(elements(renamed)).toEqual([{ type: 'text', name: 'dose' }, reading('dose')]);
  });

  test('a copied page branches on its own questions', () => {
    const { json } = edits.duplicate(smoking, [0]);
    expect(json.pages[1]!.elements.map(({ name, visibleIf }) => [name, visibleIf])).toEqual([
      ['smoker_2', undefined],
      ['packs_2', '{smoker_2} = true'],
      ['advice_2', '{packs_2} > 1'],
    ]);
  });

  test('questions moved into a repeating section read their own row', () => {
    const start = edits.addElement(smoking, [0], 'paneldynamic').json;
    const moved = [2, 1, 0].reduce((form, index) => move(form, [0, index], [0, index + 1, 0]).json, start);
    expect(elements(moved)[0].templateElements[1].visibleIf).toBe('{panel.smoker} = true');
    expect(codesOf(moved)).toEqual([]);
  });

  test('a new code reaches the correct answer and the rules', () => {
    const form = (code: unknown, written: string): any =>
      onePage(
        { type: 'dropdown', name: 'arm', choices: [{ value: code }, { value: 2 }], correctAnswer: code },
        { type: 'text', name: 'why', visibleIf: `{arm} = ${written} or {age} = 1` },
      );
    expect(edits.recode(form(1, '1'), [0, 0], 'choices', [1, 'A'])).toEqual(form('A', "'A'"));
  });

  test('a question of any kind can become any other', () => {
    const kinds = fc.constantFrom(...ANSWER_KINDS.filter((kind) => kind !== 'expression'));
    fc.assert(
      fc.property(fc.array(kinds), (path) => {
        const changed = path.reduce(asKind, { ...elements(smoking)[1], unit: 'packs', correctAnswer: 1 });
        expect(changed).toMatchObject({ name: 'packs', title: 'Packs a day', visibleIf: '{smoker} = true' });
        expect(codesOf(onePage(elements(smoking)[0], changed))).toEqual([]);
      }),
      RUNS,
    );
  });

  test('undo retraces each step, a run of typing as one, and redo returns', () => {
    const typed = ['a', 'ab', 'abc'].reduce((line, text) => advance(line, text, 'title'), startAt(''));
    const timeline = advance(typed, 'moved');
    expect([undo(timeline), undo(undo(timeline)), undo(undo(undo(timeline)))].map(({ present }) => present)).toEqual([
      'abc',
      '',
      '',
    ]);
    expect(redo(redo(undo(undo(timeline)))).present).toBe('moved');
    expect(advance(undo(timeline), 'other').future).toEqual([]);
  });
});

describe('rules', () => {
  const value = fc.oneof(
    fc.boolean(),
    fc.integer().map((number) => number / 100),
    fc.string().map((text) => text.replace(/\\+$/, '')),
    fc.constantFrom("it's", 'a and b', '"'),
  );
  const condition = fc
    .tuple(fc.constantFrom('age', 'panel.dose', 'grid.row-1'), fc.constantFrom(...OPERATORS), value)
    .map(([variable, operator, given]) => ({
      variable,
      operator,
      ...(needsValue(operator) && { value: operator === 'ANY_OF' ? [given, 'x, y'] : given }),
    }));

  test('what the editor writes, both it and the form engine read', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('and', 'or'),
        fc.array(condition, { minLength: 1, maxLength: 4 }),
        (join, conditions) => {
          const written = printRule({ join, conditions });
          expect(readRule(written)).toEqual({ join: conditions.length > 1 ? join : 'and', conditions });
          expect(readExpression(written)?.variables.sort()).toEqual(conditions.map(({ variable }) => variable).sort());
        },
      ),
      { ...RUNS, numRuns: 500 },
    );
  });

  test.each([
    ['IS_NOT_EMPTY', undefined, 5, undefined],
    ['IS_EMPTY', undefined, undefined, 5],
    ['EQUALS', "O'Neil", "O'Neil", 'Neil'],
    ['DIFFERS', 5, 4, 5],
    ['ANY_OF', [1, 5], 5, 4],
    ['ABOVE', 5, 6, 5],
    ['AT_LEAST', 5, 5, 4],
    ['BELOW', 5, 4, 5],
    ['AT_MOST', -5, -5, -4],
    ['CONTAINS', 'pain', 'back pain', 'rash'],
    ['LACKS', 'pain', 'rash', 'back pain'],
  ] as const)('%s %s shows the question for %s, and not for %s', (operator, given, showing, hiding) => {
    const visibleIf = printRule({ join: 'and', conditions: [{ variable: 'a', operator, value: given as any }] });
    const inputType = typeof given === 'string' ? 'text' : 'number';
    const evaluate = evaluatorOf(
      onePage({ type: 'text', inputType, name: 'a' }, { type: 'text', name: 'b', visibleIf }) as any,
    );
    const kept = (a: unknown) => evaluate({ a, b: 'kept' }, { today: '2026-01-01', priorAnswers: {} } as any).answers.b;
    expect([kept(showing), kept(hiding)]).toEqual(['kept', undefined]);
  });

  test.each([
    '{a} = 1 and {b} = 2 or {c} = 3',
    '{a} + 1 > 2',
    '{a} = {b}',
    '{a} = [1]',
    '({a} = 1',
    '{a} = 1 and',
    'age({dob}) > 17',
  ])('%s is left as text', (rule) => expect(readRule(rule)).toBeUndefined());
});

describe('typed lists and JSON', () => {
  test('choices survive being shown as lines, with their other language', () => {
    const label = fc.string({ minLength: 1 }).map((text) => `${text.trim()}.`);
    const code = fc.oneof(fc.integer(), fc.constantFrom('007', 'Not known', 'a,b', 'x'));
    const choice = fc.record(
      { value: code, text: fc.oneof(label, fc.record({ default: label, fr: label })) },
      { requiredKeys: ['value'] },
    );
    fc.assert(
      fc.property(fc.uniqueArray(choice, { selector: (one) => one.value }), (choices) => {
        expect(choicesFromLines(choicesAsLines(choices, 'default'), choices, 'default')).toEqual(choices);
      }),
      RUNS,
    );
  });

  test('pasted choices take codes from commas or tabs, or are given one', () => {
    expect(choicesFromLines('1, Yes, often\r\n\r\n02\tNo\nNot sure, really', [], 'default')).toEqual([
      { value: 1, text: 'Yes, often' },
      { value: '02', text: 'No' },
      { value: 3, text: 'Not sure, really' },
    ]);
  });

  test('a translation is added and removed without touching the main wording', () => {
    expect(withWording('Age', 'fr', 'Âge')).toEqual({ default: 'Age', fr: 'Âge' });
    expect(withWording({ default: 'Age', fr: 'Âge' }, 'fr', '')).toBe('Age');
  });

  test('a form survives the JSON tab, and text that cannot be read is kept beside it', () => {
    fc.assert(
      fc.property(forms, (form) => {
        const text = jsonTextOf(form);
        expect(withJsonText(workOf(smoking), `\uFEFF${text}`)).toEqual(workOf(form));
        expect(withJsonText(workOf(form), `${text},`)).toEqual({ ...workOf(form), unread: `${text},` });
      }),
      { ...RUNS, numRuns: 40 },
    );
  });

  test('a syntax fault is found where it is, and never in good JSON', () => {
    fc.assert(
      fc.property(fc.json(), (text) => syntaxFaultAt(text) === text.length),
      RUNS,
    );
    for (const marked of ['{"a": 1,^}', '{"a": 1 ^"b": 2}', "{^'a': 1}", '[1, 2^}', '{"a" ^1}', '{"a": [^'])
      expect(syntaxFaultAt(marked.replace('^', '')), marked).toBe(marked.indexOf('^'));
  });
});

describe("two people's edits", () => {
  const merge = (base: any, yours: any, theirs: any, theirKeys?: string[]) =>
    mergeWork(workOf(base), workOf(yours), workOf(theirs), theirKeys);
  const scripts = acts(...BUILDING, ...MOVES);

  test('the edits of one side alone are the result', () => {
    fc.assert(
      fc.property(forms, scripts, (base, script) => {
        const edited = perform(base, script);
        for (const sides of [
          [edited, base],
          [base, edited],
          [edited, edited],
        ] as const)
          expect(merge(base, sides[0], sides[1])).toEqual({ work: workOf(edited), clashes: [] });
      }),
      RUNS,
    );
  });

  test('whatever either adds, or both keep, is there once', () => {
    fc.assert(
      fc.property(forms, scripts, scripts, (base, mine, others) => {
        const [yours, theirs] = [perform(base, mine), perform(base, others)];
        const merged = namesOf(merge(base, yours, theirs).work.json);
        const [was, my, their] = [base, yours, theirs].map(namesOf) as [string[], string[], string[]];
        const owed = [...my, ...their].filter(
          (name) => !was.includes(name) || (my.includes(name) && their.includes(name)),
        );
        expect(merged).toEqual(expect.arrayContaining(owed));
        expect(new Set(merged).size).toBe(merged.length);
      }),
      RUNS,
    );
  });

  test('pages that share a name stay apart', () => {
    const base = { pages: elements(smoking).map((one) => ({ name: 'page', elements: [one] })) };
    expect(merge(base, base, base).work.json).toEqual(base);
  });

  test('two new questions of one name both stay', () => {
    const [yours, theirs] = (['date', 'boolean'] as const).map((kind) => edits.addElement(smoking, [0], kind).json);
    expect(elements(merge(smoking, yours, theirs).work.json).slice(3)).toEqual([
      { type: 'text', inputType: 'date', name: 'question1_2' },
      { type: 'boolean', name: 'question1' },
    ]);
  });

  test('only the setting that both changed is asked about', () => {
    const yours = edits.setProperties(smoking, [0, 1], { max: 6, unit: 'packs' });
    const theirs = edits.setProperties(smoking, [0, 1], { max: 8, min: 1 });
    const { work, clashes } = merge(smoking, yours, theirs, ['packs']);
    expect(clashes).toEqual([{ key: 'packs', name: 'packs', theirs: { max: 8 }, yours: { max: 6 } }]);
    expect(elements(work.json)[1]).toMatchObject({ min: 1, max: 8, unit: 'packs' });
  });

  test('deleting what the other changed is asked about', () => {
    const theirs = edits.setProperties(smoking, [0, 2], { isRequired: true });
    const { work, clashes } = merge(smoking, edits.remove(smoking, [0, 2]).json, theirs, ['advice']);
    expect(clashes).toMatchObject([{ key: 'advice', yours: undefined }]);
    expect(work.json).toEqual(theirs);
  });
});
