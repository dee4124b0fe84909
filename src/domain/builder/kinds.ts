import { INPUT_TYPES, PROPERTIES_OF, type Choice, type FormElement } from '../forms/definition.ts';
import { propertiesOf } from './tree.ts';

type InputType = (typeof INPUT_TYPES)[number];
/** What a person adds: an element's type, or for a typed answer its input type. */
export type Kind = InputType | Exclude<FormElement['type'], 'text'>;

export const ANSWER_KINDS = [
  'text',
  'comment',
  'number',
  'email',
  'date',
  'time',
  'datetime-local',
  'expression',
  'radiogroup',
  'checkbox',
  'dropdown',
  'boolean',
  'rating',
  'matrix',
  'file',
  'signaturepad',
] as const satisfies Kind[];

export const isInputType = (kind: string): kind is InputType => INPUT_TYPES.some((one) => one === kind);
export const kindOf = (element: FormElement): Kind =>
  element.type === 'text' ? (element.inputType ?? 'text') : element.type;

/** SurveyJS has one type for every typed answer, but a date has no unit, and a text no minimum. */
function isUseful(kind: InputType, property: string): boolean {
  const isWords = kind === 'text' || kind === 'email';
  if (['unit', 'step'].includes(property)) return kind === 'number';
  if (['min', 'max', 'correctMin', 'correctMax'].includes(property)) return !isWords;
  return property === 'maxLength' ? isWords : true;
}

export const propertiesOfKind = (kind: Kind): string[] =>
  isInputType(kind) ? PROPERTIES_OF.text.filter((property) => isUseful(kind, property)) : PROPERTIES_OF[kind];

const twoChoices = (): Choice[] => [{ value: 1 }, { value: 2 }];

export function newElement(kind: Kind, name: string): FormElement {
  if (isInputType(kind)) return { type: 'text', name, ...(kind !== 'text' && { inputType: kind }) };
  switch (kind) {
    case 'radiogroup':
    case 'checkbox':
    case 'dropdown':
      return { type: kind, name, choices: twoChoices() };
    case 'matrix':
      return { type: kind, name, rows: twoChoices(), columns: twoChoices() };
    case 'expression':
      return { type: kind, name, expression: '' };
    case 'panel':
      return { type: kind, name, elements: [] };
    case 'paneldynamic':
      return { type: kind, name, templateElements: [] };
    default:
      return { type: kind, name };
  }
}

/** These hold answers of the old kind. */
const TIED_TO_KIND = 'type inputType min max correctAnswer validationAnswers correctMin correctMax'.split(' ');

/** Keeps every setting that the new kind can use. */
export function asKind(element: FormElement, kind: Kind): FormElement {
  if (kindOf(element) === kind) return element;
  const usable = propertiesOfKind(kind).filter((property) => !TIED_TO_KIND.includes(property));
  const kept = Object.entries(propertiesOf(element)).filter(([property]) => usable.includes(property));
  return { ...newElement(kind, element.name), ...Object.fromEntries(kept) };
}
