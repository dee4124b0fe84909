import type { FormDefinition } from '../forms/definition.ts';
import { differingFields, isSameValue, pickFields } from '../platform/changes.ts';
import { rename, withProperties } from './edits.ts';
import { namesIn, takeCopyName } from './names.ts';
import { childKeyOf, childrenOf, isElement, partsIn, propertiesOf, type Part } from './tree.ts';
import type { Work } from './work.ts';

type Values = Record<string, unknown>;

/** Both people changed the same thing. A side is undefined where that person deleted it. */
export interface Clash {
  key: string;
  /** A database name or a page's name. Empty for the form itself. */
  name: string;
  theirs: Values | undefined;
  yours: Values | undefined;
}

interface Entry {
  own: Values;
  holder: string;
  children: string[];
}
type Entries = Map<string, Entry>;

const FORM = 'the form';
const keyOf = (part: Part): string => (isElement(part) ? part.name : 'name' in part ? `page ${part.name}` : FORM);

function entriesOf(form: FormDefinition): Entries {
  const entries: Entries = new Map();
  function enter(part: Part, holder: string): string {
    let key = keyOf(part);
    // Pages may share a name.
    while (entries.has(key)) key += '+';
    const own = propertiesOf(withProperties(part, { [childKeyOf(part) ?? '']: undefined }));
    const entry: Entry = { own, holder, children: [] };
    entries.set(key, entry);
    entry.children = childrenOf(part).map((child) => enter(child, key));
    return key;
  }
  enter(form, '');
  return entries;
}

/** Two people who each add a question are both offered `question1`, and both questions must stay. */
function withoutNamesakes(base: Entries, yours: FormDefinition, theirs: FormDefinition): FormDefinition {
  const [mine, others] = [entriesOf(yours), entriesOf(theirs)];
  const taken = new Set([...namesIn(yours), ...namesIn(theirs)]);
  return partsIn(yours).reduce((form, { part, place }) => {
    const key = keyOf(part);
    const isNamesake = !base.has(key) && others.has(key) && !isSameValue(mine.get(key)?.own, others.get(key)?.own);
    return isNamesake ? rename(form, place, takeCopyName(part.name, taken)) : form;
  }, yours);
}

/** The order of whoever reordered, with the other's additions after the neighbour that they had. */
function mergeOrder(base: string[], yours: string[], theirs: string[]): string[] {
  const shared = (list: string[], other: string[]): string[] => list.filter((key) => other.includes(key));
  const [lead, other] = isSameValue(shared(base, yours), shared(yours, base)) ? [theirs, yours] : [yours, theirs];
  const order = [...lead];
  other.forEach((key, index) => {
    if (!order.includes(key)) order.splice(order.indexOf(other[index - 1] ?? '') + 1, 0, key);
  });
  return order;
}

type Settle = (key: string, base?: Values, yours?: Values, theirs?: Values) => Values | undefined;

function mergeForms(
  start: FormDefinition,
  yours: FormDefinition,
  theirs: FormDefinition,
  settle: Settle,
): FormDefinition {
  const base = entriesOf(start);
  const [mine, others] = [entriesOf(withoutNamesakes(base, yours, theirs)), entriesOf(theirs)];
  const kept = new Map<string, Values>();
  const holders = new Map<string, string>();
  for (const key of new Set([...mine.keys(), ...others.keys()])) {
    const [was, my, their] = [base.get(key), mine.get(key), others.get(key)];
    const own = settle(key, was?.own, my?.own, their?.own);
    if (own) kept.set(key, own);
    holders.set(key, (my && my.holder !== was?.holder ? my : (their ?? my))?.holder ?? '');
  }
  // What one person put into a section keeps that section, though the other deleted it. The loop meets what it adds.
  for (const key of kept.keys()) {
    const holder = holders.get(key) ?? '';
    const own = (others.get(holder) ?? mine.get(holder))?.own;
    if (own && !kept.has(holder)) kept.set(holder, own);
  }
  const unplaced = new Set(kept.keys());
  function build(key: string): Part {
    unplaced.delete(key);
    const part = kept.get(key) as Part;
    const childKey = childKeyOf(part);
    if (!childKey) return part;
    const [was = [], my = [], their = []] = [base, mine, others].map((entries) => entries.get(key)?.children);
    const children = mergeOrder(was, my, their).filter((child) => unplaced.has(child) && holders.get(child) === key);
    return { ...part, [childKey]: children.map(build) };
  }
  const merged = build(FORM) as FormDefinition;
  // Such as two sections that were each moved into the other.
  for (const key of unplaced) (merged.pages.at(-1)?.elements as Part[] | undefined)?.push(build(key));
  return merged;
}

/** Combines two people's edits of `base`. A clash goes to the colleague if its key is in `theirKeys`. */
export function mergeWork(
  base: Work,
  yours: Work,
  theirs: Work,
  theirKeys: readonly string[] = [],
): { work: Work; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const settle: Settle = (key, was, my, their) => {
    if (isSameValue(was, my) || isSameValue(my, their)) return their;
    if (isSameValue(was, their)) return my;
    const name = ((my ?? their)?.name as string | undefined) ?? '';
    const isTheirs = theirKeys.includes(key);
    if (!was || !my || !their || my.type !== their.type || my.inputType !== their.inputType) {
      clashes.push({ key, name, theirs: their, yours: my });
      return isTheirs ? their : my;
    }
    const changed = differingFields(was, my);
    const both = changed.filter((one) => !isSameValue(was[one], their[one]) && !isSameValue(my[one], their[one]));
    if (both.length > 0) clashes.push({ key, name, theirs: pickFields(their, both), yours: pickFields(my, both) });
    const taken = changed.filter((one) => !(isTheirs && both.includes(one)));
    return propertiesOf(withProperties(their as Part, pickFields(my, taken)));
  };
  const [was, my, their] = [base, yours, theirs].map(({ name, tags, formType }) => ({
    formName: name,
    tags,
    formType,
  }));
  const { formName, ...fields } = settle('the details', was, my, their) as NonNullable<typeof was>;
  return { work: { ...fields, name: formName, json: mergeForms(base.json, yours.json, theirs.json, settle) }, clashes };
}
