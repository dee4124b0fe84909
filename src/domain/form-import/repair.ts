import { checkDefinition, definitionFaults } from '../forms/check-definition.ts';
import { definitionSchema, type FormDefinition } from '../forms/definition.ts';
import { elementsOf } from '../forms/elements.ts';
import { check, type Fault, type FieldFault } from '../platform/faults.ts';
import { MAX_CIRCLES } from './limits.ts';
import { Unreadable, type Warn } from './report.ts';

/** A form, page or element that has not been checked yet. */
export type Draft = Record<string, unknown>;

const CHILDREN = ['pages', 'elements', 'templateElements'];
const ESSENTIAL = ['type', 'choices', 'rows', 'columns', 'expression'];
const KEPT_BY_STAND_IN = ['name', 'title', 'description', 'visibleIf', 'isIdentifying'];

/** A plain question in the element's place, so that nothing is lost and the rules which read it still hold. */
export const standInFor = (element: Draft): Draft => ({
  type: 'text',
  ...Object.fromEntries(Object.entries(element).filter(([key]) => KEPT_BY_STAND_IN.includes(key))),
});

function ownerAt(form: Draft, path: string): { owner: Draft; property: string } {
  const steps = path.split('.');
  let owner = form;
  while (steps.length > 1 && CHILDREN.includes(steps[0] ?? '')) {
    const [list = '', index] = steps.splice(0, 2);
    owner = (owner[list] as Draft[])[Number(index)] ?? {};
  }
  return { owner, property: steps[0] ?? '' };
}

/** The last rule of the circle in reading order, such as that of "Don't know" after its question. */
function ruleToCut(form: FormDefinition, { params }: Fault): string {
  const circle = String(params?.circle).split(' → ');
  const owners = [...form.pages.map((element, index) => ({ element, path: `pages.${index}` })), ...elementsOf(form)];
  const rules = owners.flatMap(({ element, path }) => {
    const next = circle.includes(element.name) && circle[circle.indexOf(element.name) + 1];
    const readsNext = (property: string): boolean =>
      RegExp(`[{.'"]${next}[}.['"]`).test(((element as Draft)[property] as string | undefined) ?? '');
    return next ? ['expression', 'visibleIf'].filter(readsNext).map((property) => `${path}.${property}`) : [];
  });
  return rules.at(-1) ?? '';
}

function mend(form: Draft, fault: FieldFault, warn: Warn): boolean {
  const path = fault.code === 'FormRulesCircular' ? ruleToCut(form as FormDefinition, fault) : fault.field;
  const { owner, property } = ownerAt(form, path);
  const isMendable = ESSENTIAL.includes(property) ? !('elements' in owner) && owner.type !== 'text' : property in owner;
  if (!isMendable || [...CHILDREN, 'name'].includes(property)) return false;
  const field = typeof owner.name === 'string' ? owner.name : property;
  const given = owner[property] ?? '';
  const params = { property, value: typeof given === 'string' ? given : JSON.stringify(given) };
  const cause = { code: fault.code, params: fault.params };
  if (ESSENTIAL.includes(property)) {
    warn(field, property === 'expression' ? 'FormImportCalculationLeftOut' : 'FormImportBecameText', params, cause);
    const standIn = standInFor(owner);
    for (const key of Object.keys(owner)) delete owner[key];
    Object.assign(owner, standIn);
    return true;
  }
  warn(field, property === 'visibleIf' ? 'FormImportRuleLeftOut' : 'FormImportPropertyLeftOut', params, cause);
  delete owner[property];
  // Someone whom the rule would have spared must not be made to answer.
  if (property === 'visibleIf') delete owner.isRequired;
  return true;
}

/** Takes out whatever the product would refuse, with a warning for each, until the form passes its one check. */
export function repair(name: string, draft: Draft, warn: Warn): FormDefinition {
  let form = JSON.parse(JSON.stringify(draft)) as Draft;
  for (let round = 0; round < MAX_CIRCLES; round += 1) {
    const parsed = check(definitionSchema, form);
    if (parsed.ok) form = parsed.value;
    const faults = parsed.ok ? definitionFaults(parsed.value) : parsed.faults;
    // A circle may pass through a rule that is about to go anyway.
    const first = faults.length > 1 ? faults.filter(({ code }) => code !== 'FormRulesCircular') : faults;
    if (!first.map((fault) => mend(form, fault, warn)).includes(true)) break;
  }
  const checked = checkDefinition(form);
  if (checked.ok) return checked.value;
  const [{ code, params }] = checked.faults as [FieldFault];
  throw code === 'FormTooLarge' || code === 'FormTooManyQuestions'
    ? new Unreadable('FormImportFormTooLarge', { name })
    : new Unreadable(code, params);
}
