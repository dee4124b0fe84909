import type { FieldFault } from '../platform/faults.ts';
import type { FormDefinition, FormElement, FormPage } from './definition.ts';
import { elementsOf, isQuestion, isRepeated, type Placed } from './elements.ts';
import { nameIn, readExpression, rulesOf } from './expression.ts';
import { FUNCTION_NAMES } from './functions.ts';

type Owner = FormElement | FormPage;

/** The first circle among what decides each value, as the owners on it. */
function findCircle(dependencies: Map<Owner, Owner[]>): Owner[] | undefined {
  const cleared = new Set<Owner>();
  const trail = new Set<Owner>();
  function visit(owner: Owner): Owner[] | undefined {
    if (cleared.has(owner)) return undefined;
    if (trail.has(owner)) return [...[...trail].slice([...trail].indexOf(owner)), owner];
    trail.add(owner);
    for (const next of dependencies.get(owner) ?? []) {
      const circle = visit(next);
      if (circle) return circle;
    }
    trail.delete(owner);
    cleared.add(owner);
    return undefined;
  }
  for (const owner of dependencies.keys()) {
    const circle = visit(owner);
    if (circle) return circle;
  }
  return undefined;
}

/** A row's own answer is `{panel.name}`, and only inside its repeating section. */
function isReachable(variable: string, target: Placed, from: Placed | undefined): boolean {
  if (!isRepeated(target)) return !/^panel\./i.test(variable);
  return /^panel\./i.test(variable) && from?.parents.at(-1) === target.parents.at(-1);
}

/** Every rule must parse, name known questions and functions, and not depend on itself. */
export function ruleFaults(definition: FormDefinition): FieldFault[] {
  const placed = elementsOf(definition);
  const questions = new Map(placed.filter(({ element }) => isQuestion(element)).map((one) => [one.element.name, one]));
  const owners = [
    ...definition.pages.map((page, index) => ({ owner: page as Owner, path: `pages.${index}`, at: undefined })),
    ...placed.map((at) => ({ owner: at.element as Owner, path: at.path, at })),
  ];
  const faults: FieldFault[] = [];
  const dependencies = new Map<Owner, Owner[]>();
  for (const { owner, path, at } of owners) {
    const needs: Owner[] = at ? [at.parents.at(-1) ?? at.page] : [];
    dependencies.set(owner, needs);
    for (const { property, expression } of rulesOf(owner)) {
      const refuse = (code: FieldFault['code'], name = ''): number =>
        faults.push({ field: `${path}.${property}`, code, params: { place: owner.name, name } });
      const read = readExpression(expression);
      if (!read || read.askedFor.includes(undefined)) {
        refuse('FormRuleUnreadable');
        continue;
      }
      for (const name of read.functions) if (!FUNCTION_NAMES.includes(name)) refuse('FormRuleUnknownFunction', name);
      const ownAskedFor = read.askedFor.filter((name): name is string => questions.has(name ?? ''));
      for (const variable of new Set([...read.variables, ...ownAskedFor])) {
        const target = questions.get(nameIn(variable));
        if (!target || !isReachable(variable, target, at)) refuse('FormRuleUnknownQuestion', variable);
        else if (property === 'visibleIf' || property === 'expression') needs.push(target.element);
      }
    }
  }
  const circle = findCircle(dependencies);
  const first = owners.find(({ owner }) => owner === circle?.[0]);
  if (!circle || !first) return faults;
  const params = { place: first.owner.name, circle: circle.map(({ name }) => name).join(' → ') };
  return [...faults, { field: first.path, code: 'FormRulesCircular', params }];
}
