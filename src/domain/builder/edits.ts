import type { ElementOf, FormDefinition, FormText } from '../forms/definition.ts';
import { textIn } from '../forms/elements.ts';
import { nameIn } from '../forms/expression.ts';
import { newElement, type Kind } from './kinds.ts';
import { nameFromTitle, namesIn, reservedNames, takeCopyName, takeNumbered } from './names.ts';
import { namesRead, renameReferences } from './references.ts';
import { printRule, readRule, type RuleValue } from './rule.ts';
import * as tree from './tree.ts';
import type { NamedPart, Part, Place } from './tree.ts';

/** An edit's result, and the place that is then selected. */
export interface Edited {
  json: FormDefinition;
  place: Place;
}

const BRANCHING = ['visibleIf', 'requiredIf'] as const;

export const newForm = (): FormDefinition => addPage({ pages: [] }, []).json;

/** Undefined removes a property. */
export const withProperties = (part: Part, changes: Record<string, unknown>): Part =>
  Object.fromEntries(Object.entries({ ...part, ...changes }).filter(([, value]) => value !== undefined)) as Part;

export const setProperties = (form: FormDefinition, place: Place, changes: Record<string, unknown>): FormDefinition =>
  tree.changeAt(form, place, (part) => withProperties(part, changes));

export function addPage(form: FormDefinition, [page = form.pages.length - 1]: Place): Edited {
  const name = takeNumbered('page', namesIn(form), form.pages.length + 1);
  const place = [page + 1];
  return { json: tree.spliceAt(form, place, 0, { name, title: `Page ${name.slice(4)}`, elements: [] }), place };
}

/** At the end of the selected page or section, or else after what is selected. A section goes beside a section. */
export function addElement(form: FormDefinition, selected: Place, kind: Kind): Edited {
  if (form.pages.length === 0) return addElement(addPage(form, []).json, [0], kind);
  const isSection = kind === 'panel' || kind === 'paneldynamic';
  const stem = isSection ? 'section' : kind === 'html' ? 'text' : 'question';
  const name = takeNumbered(stem, reservedNames(form));
  const element = { ...newElement(kind, name), ...(isSection && { title: name.replace(/\d/, ' $&') }) };
  const from = selected.length > 0 ? selected : [form.pages.length - 1];
  let place = kind === 'panel' && from.length > 1 ? tree.after(from.slice(0, 2)) : tree.endOf(form, from);
  while (place.length > 2 && !tree.canHold(form, tree.parentOf(place), element))
    place = tree.after(tree.parentOf(place));
  return { json: tree.spliceAt(form, place, 0, element), place };
}

/** The copy's rules follow the copied questions, and still read those outside it. */
export function duplicate(form: FormDefinition, original: Place): Edited {
  const part = tree.partAt(form, original) as NamedPart;
  const taken = reservedNames(form);
  const names = new Map<string, string>();
  const renamed = tree.changeEach(part, (one) => {
    const name = takeCopyName((one as NamedPart).name, taken);
    if (tree.isElement(one)) names.set(one.name, name);
    return { ...one, name };
  });
  const place = tree.after(original);
  const copy = tree.changeEach(renamed, (one) => renameReferences(one, names));
  return { json: tree.spliceAt(form, place, 0, copy), place };
}

const elementNamesIn = (whole: Part): string[] =>
  tree.partsIn(whole).flatMap(({ part }) => (tree.isElement(part) ? [part.name] : []));

/** `reset` names the parts whose visible-if or required-if read what was deleted. A calculation is left to be mended. */
export function remove(form: FormDefinition, place: Place): Edited & { reset: string[] } {
  const rest = tree.spliceAt(form, place, 1);
  const left = new Set(elementNamesIn(rest));
  const gone = new Set(elementNamesIn(form).filter((name) => !left.has(name)));
  const reset: string[] = [];
  const json = tree.changeEach(rest, (part) => {
    const broken = BRANCHING.filter((rule) =>
      namesRead((tree.propertiesOf(part)[rule] as string | undefined) ?? '').some((name) => gone.has(name)),
    );
    if (broken.length === 0) return part;
    reset.push((part as NamedPart).name);
    return withProperties(part, Object.fromEntries(broken.map((rule) => [rule, undefined])));
  });
  const position = Math.min(tree.positionOf(place), tree.positionOf(tree.endOf(json, tree.parentOf(place))) - 1);
  return { json, place: position < 0 ? tree.parentOf(place) : [...tree.parentOf(place), position], reset };
}

/** Rules, calculations, checks and piped answers follow, unless another question still has the old name. */
export function rename(form: FormDefinition, place: Place, name: string): FormDefinition {
  const part = tree.partAt(form, place) as NamedPart;
  const renamed = setProperties(form, place, { name });
  if (!tree.isElement(part) || elementNamesIn(renamed).includes(part.name)) return renamed;
  const names = new Map([[part.name, name]]);
  return tree.changeEach(renamed, (one) => renameReferences(one, names));
}

/** For a question that was never saved: its database name follows its title until someone chooses one. */
export function retitle(form: FormDefinition, place: Place, title: FormText | undefined): FormDefinition {
  const { name, title: before } = tree.partAt(form, place) as ElementOf<'text'>;
  const titled = setProperties(form, place, { title });
  const suggested = nameFromTitle(textIn(before));
  const isFollowing =
    /^(question|section)\d+$/.test(name) || [name, name.replace(/_\d+$/, '')].includes(suggested ?? '');
  if (!isFollowing) return titled;
  const taken = reservedNames(form);
  taken.delete(name.toLowerCase());
  const isHolder = tree.childKeyOf(tree.partAt(form, place) as Part) !== undefined;
  const wanted = nameFromTitle(textIn(title));
  if (!wanted) return rename(titled, place, takeNumbered(isHolder ? 'section' : 'question', taken));
  return rename(titled, place, taken.has(wanted) ? takeCopyName(wanted, taken) : wanted);
}

/** Gives a choice, a row or a column another code. Correct answers follow, as do the rules that the editor can show. */
export function recode(
  form: FormDefinition,
  place: Place,
  list: 'choices' | 'rows' | 'columns',
  [from, to]: [string | number, string | number],
): FormDefinition {
  const question = tree.partAt(form, place) as ElementOf<'radiogroup'> & Pick<ElementOf<'matrix'>, 'rows' | 'columns'>;
  const swap = (value: RuleValue): RuleValue => (String(value) === String(from) ? to : value);
  const swapAll = (given: RuleValue | RuleValue[]): typeof given =>
    Array.isArray(given) ? given.map(swap) : swap(given);
  const { name, correctAnswer, validationAnswers } = question;
  const recoded = setProperties(form, place, {
    [list]: question[list].map((choice) => ({ ...choice, value: swap(choice.value) })),
    correctAnswer: correctAnswer === undefined ? undefined : swapAll(correctAnswer),
    validationAnswers: validationAnswers?.map(swap),
  });
  function follow(expression: unknown): unknown {
    if (typeof expression !== 'string' || !namesRead(expression).includes(name)) return expression;
    if (list === 'rows') return expression.replaceAll(`{${name}.${from}}`, () => `{${name}.${to}}`);
    const rule = readRule(expression);
    if (!rule) return expression;
    const conditions = rule.conditions.map((one) =>
      nameIn(one.variable) === name && one.value !== undefined ? { ...one, value: swapAll(one.value) } : one,
    );
    return printRule({ ...rule, conditions });
  }
  return tree.changeEach(recoded, (part) => {
    const rules = [...BRANCHING, 'expression'].map((rule) => [rule, follow(tree.propertiesOf(part)[rule])] as const);
    const isSame = rules.every(([rule, expression]) => expression === tree.propertiesOf(part)[rule]);
    return isSame ? part : withProperties(part, Object.fromEntries(rules));
  });
}
