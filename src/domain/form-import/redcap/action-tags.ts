import type { Draft } from '../repair.ts';
import { attempt, codeOf, translateCalculation, type Surroundings } from './translate-logic.ts';

/** A tag, then its value or its arguments. The arguments run to the last bracket before the next tag. */
const TAG = /@([A-Z][A-Z-]*)(?:\s?=\s?("[^"]*"|'[^']*'|[^\s@]+)|\s?\(([^@]*)\))?/g;

function applyTag(element: Draft, tag: string, value: string, around: Surroundings): boolean {
  if (tag === 'CALCTEXT' && element.type === 'text') {
    const expression = attempt(translateCalculation, value, around, 'FormImportCalculationLeftOut');
    if (!expression) return true;
    for (const key of ['inputType', 'step', 'min', 'max', 'validators', 'isRequired']) delete element[key];
    Object.assign(element, { type: 'expression', expression });
  } else if (tag === 'HIDDEN' && element.type === 'expression') element.visible = false;
  else if (tag === 'CHARLIMIT' && (element.type === 'text' || element.type === 'comment'))
    element.maxLength = Number(value);
  else if (tag === 'PLACEHOLDER' && (element.type === 'text' || element.type === 'comment'))
    element.placeholder = value;
  else if (tag === 'NONEOFTHEABOVE' && element.type === 'checkbox') {
    const read = `{${element.name as string}}`;
    element.validators = value.split(',').map((code) => {
      const alone = JSON.stringify(codeOf(code.trim()));
      return { type: 'expression', expression: `${read} notcontains ${alone} or ${read} = [${alone}]` };
    });
  } else return false;
  return true;
}

/** Applies the action tags that have a counterpart, and reports the rest of the annotation. */
export function applyAnnotation(element: Draft, annotation: string, around: Surroundings): void {
  let rest = annotation;
  // Tags under @IF hold only sometimes. A calculation goes first, because only a calculation can be hidden.
  const tags = /@IF\b/.test(annotation) ? [] : [...annotation.matchAll(TAG)];
  for (const [whole, tag = '', value, inner] of tags.toSorted((_, other) => (other[1] === 'CALCTEXT' ? 1 : -1)))
    if (applyTag(element, tag, inner ?? value?.replace(/^["']|["']$/g, '') ?? '', around))
      rest = rest.replace(whole, '');
  if (rest.trim()) around.note('FormImportAnnotationLeftOut', { value: rest.trim() });
}
