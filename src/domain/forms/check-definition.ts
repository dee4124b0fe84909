import { check, type Checked, type Fault, type FieldFault } from '../platform/faults.ts';
import { rangeFault, shapeFault } from './answer.ts';
import { ruleFaults } from './check-rules.ts';
import { definitionSchema, type Choice, type FormDefinition, type FormElement, type Question } from './definition.ts';
import { elementsOf, isQuestion, scaleOf, type Placed } from './elements.ts';
import * as limits from './limits.ts';
import { isQuickPattern } from './pattern.ts';

const MAX_FAULTS = 50;
const MAX_NESTING = 24;
const SCRIPT =
  /<\s{0,9}(script|iframe|object|embed)\b|<[a-z][^<>]{0,500}[\s/"']on[a-z]+\s*=|=\s{0,9}["']?\s{0,9}(java|vb)script:/i;

/** SurveyJS reads `panel` as the current row, rewrites `equals` wherever it stands, and keeps answers in a plain object. */
export const isDatabaseName = (name: string): boolean =>
  /^[A-Za-z][\w-]*$/.test(name) &&
  name.length <= limits.MAX_DATABASE_NAME_LENGTH &&
  !/^panel$|equals|-Comment$/.test(name) &&
  !(name in Object.prototype);

export const hasScript = (value: unknown): boolean =>
  typeof value === 'string'
    ? SCRIPT.test(value)
    : typeof value === 'object' && Object.values(value ?? {}).some(hasScript);

const isTooDeep = (value: unknown, depth = 0): boolean =>
  typeof value === 'object' &&
  (depth > MAX_NESTING || Object.values(value ?? {}).some((item) => isTooDeep(item, depth + 1)));

/** Names the nearest question, section or page on a path that the schema refused. */
function placeFault(given: unknown, { field, code }: FieldFault): FieldFault {
  const steps = field.split('.');
  let place = '';
  let property = '';
  let value = given;
  for (const step of steps) {
    const { name } = (value ?? {}) as { name?: unknown };
    if (typeof name === 'string' && name) [place, property] = [name.slice(0, limits.MAX_DATABASE_NAME_LENGTH), step];
    else property = [property, step].filter(Boolean).join('.');
    value = (value as Record<string, unknown> | null | undefined)?.[step];
  }
  if (!place)
    return {
      field,
      code: code === 'FieldUnknown' ? 'FormSettingUnknown' : 'FormSettingInvalid',
      params: { property: field || 'pages' },
    };
  if (property === 'type' && typeof value === 'string')
    return { field, code: 'FormQuestionTypeUnknown', params: { place, type: value.slice(0, 50) } };
  return {
    field,
    code: code === 'FieldUnknown' ? 'FormPropertyUnknown' : 'FormPropertyInvalid',
    params: { place, property },
  };
}

type PropertyFault = Fault & { property: string };

function choiceFaults(property: string, choices: Choice[]): PropertyFault[] {
  if (choices.length === 0) return [{ property, code: 'FormChoicesMissing' }];
  const seen = new Set<string>();
  // SurveyJS compares codes whatever their case.
  const repeated = choices.find(({ value }) => seen.size === seen.add(String(value).toLowerCase()).size);
  return repeated ? [{ property, code: 'FormChoiceRepeated', params: { value: repeated.value } }] : [];
}

function rangeFaults(question: Question): PropertyFault[] {
  if (question.type === 'rating') {
    const { min, max } = scaleOf(question);
    if (min >= max) return [{ property: 'rateMax', code: 'FormRangeReversed' }];
    return max - min > 20 ? [{ property: 'rateMax', code: 'FormScaleTooLong' }] : [];
  }
  if (question.type !== 'text') return [];
  const { min, max, inputType = 'text' } = question;
  const unfit = (['min', 'max'] as const).filter(
    (bound) =>
      question[bound] !== undefined &&
      (['text', 'email'].includes(inputType) || question[bound] === '' || shapeFault(question, question[bound])),
  );
  if (unfit.length > 0) return unfit.map((property) => ({ property, code: 'FormBoundUnfit' }));
  return min !== undefined && max !== undefined && min > max ? [{ property: 'max', code: 'FormRangeReversed' }] : [];
}

function correctAnswerFaults(question: Question): PropertyFault[] {
  const {
    correctAnswer,
    validationAnswers = [],
    correctMin,
    correctMax,
  } = question as Partial<Extract<Question, { type: 'text' }>>;
  const others = question.type === 'checkbox' ? [validationAnswers] : validationAnswers;
  const given = {
    correctAnswer: [correctAnswer],
    validationAnswers: others,
    correctMin: [correctMin],
    correctMax: [correctMax],
  };
  if (correctMin !== undefined && correctMax !== undefined && correctMin > correctMax)
    return [{ property: 'correctMax', code: 'FormRangeReversed' }];
  return Object.entries(given)
    .filter(([, answers]) => answers.some((answer) => shapeFault(question, answer) ?? rangeFault(question, answer)))
    .map(([property]) => ({ property, code: 'FormCorrectAnswerOutOfRange' }));
}

function questionFaults(question: Question): PropertyFault[] {
  const isSlow = question.validators?.some(
    (one) => one.type === 'regex' && (question.type !== 'text' || !isQuickPattern(one.regex)),
  );
  return [
    ...('choices' in question ? choiceFaults('choices', question.choices) : []),
    ...('rows' in question
      ? [...choiceFaults('rows', question.rows), ...choiceFaults('columns', question.columns)]
      : []),
    ...rangeFaults(question),
    ...correctAnswerFaults(question),
    ...(isSlow ? [{ property: 'validators', code: 'FormPatternRefused' } as const] : []),
    ...(question.type === 'expression' && !question.expression.trim()
      ? [{ property: 'expression', code: 'FormRuleUnreadable' } as const]
      : []),
  ];
}

function scriptFaults(owner: object): PropertyFault[] {
  return Object.entries(owner)
    .filter(([property, value]) => !['pages', 'elements', 'templateElements'].includes(property) && hasScript(value))
    .map(([property]) => ({ property, code: 'FormHasScript' }));
}

function elementFaults({ element, parents }: Placed, taken: Set<string>): PropertyFault[] {
  const faults = [...scriptFaults(element), ...(isQuestion(element) ? questionFaults(element) : [])];
  if (!isDatabaseName(element.name)) faults.push({ property: 'name', code: 'FormNameInvalid' });
  else if (taken.has(element.name.toLowerCase())) faults.push({ property: 'name', code: 'FormNameRepeated' });
  taken.add(element.name.toLowerCase());
  if (element.type === 'panel' && parents.length >= limits.MAX_SECTION_DEPTH)
    faults.push({ property: 'type', code: 'FormTooDeep', params: { max: limits.MAX_SECTION_DEPTH } });
  return faults;
}

/** What is wrong with a definition of the right shape. Each fault's `field` is a path into it, and `place` a name. */
export function definitionFaults(definition: FormDefinition): FieldFault[] {
  const placed = elementsOf(definition);
  if (placed.length > limits.MAX_ELEMENTS)
    return [{ field: 'pages', code: 'FormTooManyQuestions', params: { max: limits.MAX_ELEMENTS } }];
  const at = (path: string, { name }: Pick<FormElement, 'name'>, faults: PropertyFault[]): FieldFault[] =>
    faults.map(({ property, code, params }) => ({
      field: `${path}${property}`,
      code,
      params: { ...params, place: name },
    }));
  const taken = new Set<string>();
  return [
    ...scriptFaults(definition).flatMap((fault) => at('', { name: fault.property }, [fault])),
    ...definition.pages.flatMap((page, index) => at(`pages.${index}.`, page, scriptFaults(page))),
    ...placed.flatMap((one) => at(`${one.path}.`, one.element, elementFaults(one, taken))),
    ...ruleFaults(definition),
  ];
}

/** Reads a definition, or its JSON text, as far as its shape. */
export function parseDefinition(given: unknown): Checked<FormDefinition> {
  const refuse = (fault: Fault): Checked<FormDefinition> => ({ ok: false, faults: [{ field: '', ...fault }] });
  let json = given;
  try {
    if (typeof given === 'string') json = JSON.parse(given);
  } catch {
    return refuse({ code: 'FormJsonInvalid' });
  }
  if (isTooDeep(json))
    return refuse({ code: 'FormTooDeep', params: { place: 'pages', max: limits.MAX_SECTION_DEPTH } });
  if (new TextEncoder().encode(JSON.stringify(json)).length > limits.MAX_FORM_KILOBYTES * 1024)
    return refuse({ code: 'FormTooLarge', params: { kilobytes: limits.MAX_FORM_KILOBYTES } });
  const parsed = check(definitionSchema, json);
  return parsed.ok
    ? parsed
    : { ok: false, faults: parsed.faults.slice(0, MAX_FAULTS).map((fault) => placeFault(json, fault)) };
}

/** The one check before a definition is stored or previewed. */
export function checkDefinition(given: unknown): Checked<FormDefinition> {
  const parsed = parseDefinition(given);
  const faults = parsed.ok ? definitionFaults(parsed.value).slice(0, MAX_FAULTS) : [];
  return faults.length > 0 ? { ok: false, faults } : parsed;
}
