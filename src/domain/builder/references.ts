import type { FormText } from '../forms/definition.ts';
import { nameIn, rulesOf } from '../forms/expression.ts';
import { differingFields } from '../platform/changes.ts';
import { propertiesOf, type NamedPart, type Part } from './tree.ts';

const QUOTED = String.raw`'(?:\\['"]|[^'])*'|"(?:\\['"]|[^"])*"`;
/** A name that a function is given in quotes, a variable, or any other quoted text, which is skipped. */
const REFERENCE = new RegExp(
  String.raw`(getAnswer\(\s*|InArray\(\s*\{)([^'"]*)(['"])([\w-]+)\3|\{([^{}]+)\}|${QUOTED}`,
  'g',
);

/** `isVariable` is false for a name in quotes, which takes no `panel.` and no row. */
type Rewrite = (reference: string, isVariable: boolean) => string;

function rewriteExpression(expression: string, rewrite: Rewrite): string {
  return expression.replace(REFERENCE, (whole, ...groups: (string | undefined)[]) => {
    const [call, between = '', quote, name, variable] = groups;
    if (variable) return `{${rewrite(variable, true)}}`;
    if (!call || !name) return whole;
    return rewriteExpression(call + between, rewrite) + quote + rewrite(name, false) + quote;
  });
}

/** An answer is piped into a text as `{name}`. */
function rewriteText(text: FormText, rewrite: Rewrite): FormText {
  const piped = (one: string): string => one.replace(/\{([^{}]+)\}/g, (_, name: string) => `{${rewrite(name, true)}}`);
  if (typeof text === 'string') return piped(text);
  return Object.fromEntries(Object.entries(text).map(([language, one]) => [language, piped(one)]));
}

/** In the part's own rules, calculation, checks and texts. It stays the same object if nothing changes. */
export function rewriteReferences(part: Part, rewrite: Rewrite): Part {
  const copy = { ...propertiesOf(part) };
  for (const key of ['visibleIf', 'requiredIf', 'expression'])
    if (typeof copy[key] === 'string') copy[key] = rewriteExpression(copy[key], rewrite);
  for (const key of ['title', 'description', 'html'])
    if (copy[key]) copy[key] = rewriteText(copy[key] as FormText, rewrite);
  if ('validators' in part && part.validators)
    copy.validators = part.validators.map((check) =>
      check.type === 'expression' ? { ...check, expression: rewriteExpression(check.expression, rewrite) } : check,
    );
  return differingFields(propertiesOf(part), copy).length > 0 ? (copy as Part) : part;
}

export const renameReferences = (part: Part, names: ReadonlyMap<string, string>): Part =>
  rewriteReferences(part, (reference) =>
    reference.replace(/^(panel\.)?([^.[]+)/i, (_, row = '', name: string) => `${row}${names.get(name) ?? name}`),
  );

export function namesRead(expression: string): string[] {
  const names: string[] = [];
  rewriteExpression(expression, (reference) => {
    names.push(nameIn(reference));
    return reference;
  });
  return names;
}

export const namesReadBy = (part: NamedPart): string[] =>
  rulesOf(part).flatMap(({ expression }) => namesRead(expression));
