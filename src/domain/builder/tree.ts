import type { FormDefinition, FormElement, FormPage } from '../forms/definition.ts';
import { MAX_SECTION_DEPTH } from '../forms/limits.ts';

/** The form itself, a page, a section or a question. */
export type Part = FormDefinition | FormPage | FormElement;
export type NamedPart = FormPage | FormElement;
/** The positions that lead to a part: `[]` is the form, and `[0, 2]` the third thing on its first page. */
export type Place = readonly number[];

export const isElement = (part: Part): part is FormElement => 'type' in part;
export const propertiesOf = (part: Part): Record<string, unknown> => part as Record<string, unknown>;

export function childKeyOf(part: Part): 'pages' | 'elements' | 'templateElements' | undefined {
  if (!isElement(part)) return 'name' in part ? 'elements' : 'pages';
  if (part.type === 'paneldynamic') return 'templateElements';
  return part.type === 'panel' ? 'elements' : undefined;
}

export function childrenOf(part: Part | undefined): NamedPart[] {
  const key = part && childKeyOf(part);
  return part && key ? ((propertiesOf(part)[key] ?? []) as NamedPart[]) : [];
}

export function withChildren<Whole extends Part>(part: Whole, children: NamedPart[]): Whole {
  const key = childKeyOf(part);
  const before = childrenOf(part);
  const isSame = children.length === before.length && children.every((child, index) => child === before[index]);
  return key && !isSame ? { ...part, [key]: children } : part;
}

export const partAt = (form: Part, place: Place): Part | undefined =>
  place.reduce<Part | undefined>((part, index) => childrenOf(part)[index], form);

export const parentOf = (place: Place): Place => place.slice(0, -1);
export const positionOf = (place: Place): number => place.at(-1) ?? 0;
export const after = (place: Place): Place => [...parentOf(place), positionOf(place) + 1];
export const endOf = (form: Part, holder: Place): Place => [...holder, childrenOf(partAt(form, holder)).length];
export const isWithin = (place: Place, outer: Place): boolean => outer.every((index, depth) => place[depth] === index);

/** Whatever is not on the way to `place` stays the same object, so that a long form is not redrawn. */
export function changeAt<Whole extends Part>(whole: Whole, place: Place, change: (part: Part) => Part): Whole {
  const [first, ...rest] = place;
  if (first === undefined) return change(whole) as Whole;
  return withChildren(
    whole,
    childrenOf(whole).map((child, index) => (index === first ? changeAt(child, rest, change) : child)),
  );
}

export function changeEach<Whole extends Part>(whole: Whole, change: (part: Part) => Part): Whole {
  const children = childrenOf(whole).map((child) => changeEach(child, change));
  return change(withChildren(whole, children)) as Whole;
}

export const spliceAt = (form: FormDefinition, place: Place, removed: number, ...added: NamedPart[]): FormDefinition =>
  changeAt(form, parentOf(place), (holder) =>
    withChildren(holder, childrenOf(holder).toSpliced(positionOf(place), removed, ...added)),
  );

/** Everything inside `whole`, in reading order. */
export const partsIn = (whole: Part, at: Place = []): { part: NamedPart; place: Place }[] =>
  childrenOf(whole).flatMap((part, index) => [{ part, place: [...at, index] }, ...partsIn(part, [...at, index])]);

export const isRepeating = (part: Part | undefined): boolean =>
  part !== undefined && isElement(part) && part.type === 'paneldynamic';

const sectionDepthOf = (part: Part): number =>
  isElement(part) && part.type === 'panel' ? 1 + Math.max(0, ...part.elements.map(sectionDepthOf)) : 0;

const UNREPEATABLE = ['panel', 'paneldynamic', 'matrix', 'file', 'signaturepad'];

export function canHold(form: FormDefinition, holder: Place, part: Part): boolean {
  const outer = partAt(form, holder);
  if (!outer || !childKeyOf(outer)) return false;
  if (!isElement(part) || holder.length === 0) return !isElement(part) && holder.length === 0;
  if (isRepeating(outer)) return !UNREPEATABLE.includes(part.type);
  return holder.length - 1 + sectionDepthOf(part) <= MAX_SECTION_DEPTH;
}

/** Reads a fault's path, such as `pages.0.elements.3.max`. */
export function placeOfField(field: string): { place: Place; property: string } {
  const [path = ''] = /^(?:(?:pages|elements|templateElements)\.\d+\.?)*/.exec(field) ?? [];
  return { place: (path.match(/\d+/g) ?? []).map(Number), property: field.slice(path.length).split('.')[0] ?? '' };
}
