import { checkDefinition, parseDefinition } from '../forms/check-definition.ts';
import type { FormDefinition } from '../forms/definition.ts';
import { formFieldsSchema, type FormFields } from '../forms/form.ts';
import { faultsIn, type FieldFault } from '../platform/faults.ts';

/** What the builder has on screen. */
export interface Work extends FormFields {
  json: FormDefinition;
  /** JSON that was typed and cannot be read yet. Meanwhile `json` is the last that could. */
  unread?: string;
}

export const workOf = ({ name, tags, formType, json }: Work): Work => ({ name, tags, formType, json });

export function withJsonText(work: Work, text: string): Work {
  const parsed = parseDefinition(text.trim());
  return parsed.ok ? { ...workOf(work), json: parsed.value } : { ...work, unread: text };
}

/** Parsing puts the properties in their usual order, which the database does not keep. */
export function jsonTextOf(json: FormDefinition): string {
  const parsed = parseDefinition(json);
  return JSON.stringify(parsed.ok ? parsed.value : json, null, 2);
}

/** Where the text stops being JSON, as an offset into it. Browsers word this differently, and some leave it out. */
export function syntaxFaultAt(text: string): number {
  const token =
    /\s*("(?:[^"\\\n\t]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[{}[\]:,])/y;
  const open: string[] = [];
  // The first characters of the tokens that may come next, with `v` for any value.
  let expected = 'v';
  let end = 0;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const mark = found[1]?.[0] ?? '';
    const isValue = !'}]:,'.includes(mark) && expected.includes('v');
    if (!isValue && !expected.includes(mark)) break;
    end = token.lastIndex;
    if (mark === '{' || mark === '[') open.push(mark === '{' ? '}' : ']');
    if (mark === '}' || mark === ']') open.pop();
    const closing = open.at(-1);
    const following: Record<string, string> = { '{': '"}', '[': 'v]', ':': 'v', ',': closing === '}' ? '"' : 'v' };
    expected = following[mark] ?? (mark === '"' && !isValue ? ':' : closing ? `,${closing}` : '');
  }
  return text.length - text.slice(end).trimStart().length;
}

export const fieldFaults = ({ name, tags, formType }: Work): FieldFault[] =>
  faultsIn(formFieldsSchema, { name, tags, formType });

export function contentFaults({ json, unread }: Pick<Work, 'json' | 'unread'>): FieldFault[] {
  const checked = checkDefinition(unread?.trim() ?? json);
  return checked.ok ? [] : checked.faults;
}
