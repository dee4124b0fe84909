import { INPUT_TYPES, PROPERTIES_OF } from '../../forms/definition.ts';
import { standInFor, type Draft } from '../repair.ts';
import type { Note } from '../report.ts';

export const isDraft = (value: unknown): value is Draft =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

/** Older names of properties that still exist. */
const RENAMED = {
  questions: 'elements',
  isAllRowRequired: 'eachRowRequired',
  panelAddText: 'addPanelText',
  placeHolder: 'placeholder',
  hasOther: 'showOtherItem',
  hasNone: 'showNoneItem',
  mininumRateDescription: 'minRateDescription',
  maximumRateDescription: 'maxRateDescription',
};
const NEAREST = new Map(
  Object.entries({ tagbox: 'checkbox', buttongroup: 'radiogroup', imagepicker: 'radiogroup', flowpanel: 'panel' }),
);

export function withCurrentNames(given: Draft): Draft {
  const element = { ...given };
  for (const [old, current] of Object.entries(RENAMED)) {
    if (!(old in element) || current in element) continue;
    element[current] = element[old];
    delete element[old];
  }
  return element;
}

function withKnownType(element: Draft, note: Note): Draft {
  const type = typeof element.type === 'string' ? element.type.toLowerCase() : '';
  if (type === 'rating' && element.rateValues) {
    const { rateValues, ...rest } = element;
    return { ...rest, type: 'radiogroup', choices: rateValues, colCount: 0 };
  }
  if (Object.hasOwn(PROPERTIES_OF, type)) return { ...element, type };
  const near = (replacement: Draft): Draft => {
    note('FormImportTypeReplaced', { type });
    return replacement;
  };
  if (NEAREST.has(type)) return near({ ...element, type: NEAREST.get(type) });
  if (type === 'slider') return near({ min: 0, max: 100, ...element, type: 'text', inputType: 'number' });
  const { items, columns, cellType = 'dropdown', choices, body, ...rest } = element;
  if (type === 'multipletext')
    return near({
      ...rest,
      type: 'panel',
      elements: listOf(items)
        .filter(isDraft)
        .map((item) => ({ type: 'text', ...item })),
    });
  if (type === 'matrixdynamic') {
    const cellOf = ({ cellType: own = cellType, ...column }: Draft): Draft => ({
      type: own,
      ...(Boolean(choices) && own !== 'text' && { choices }),
      ...column,
    });
    return near({ ...rest, type: 'paneldynamic', templateElements: listOf(columns).filter(isDraft).map(cellOf) });
  }
  if (element.elements) return near({ ...element, type: 'panel' });
  if (typeof body === 'string') {
    const { title, ...others } = rest;
    return near({
      ...others,
      type: 'html',
      html: typeof title === 'string' ? `<p><strong>${title}</strong></p>${body}` : body,
    });
  }
  note('FormImportTypeUnknown', { type });
  return { ...element, ...standInFor(element) };
}

function addSpecialChoices(element: Draft, note: Note): void {
  for (const [flag, value, en, fr] of [
    ['showOtherItem', 'other', 'Other', 'Autre'],
    ['showNoneItem', 'none', 'None', 'Aucun'],
  ] as const) {
    if (element[flag] !== true || !element.choices) continue;
    element.choices = [...listOf(element.choices), { value, text: element[`${value}Text`] ?? { default: en, fr } }];
    delete element[flag];
    delete element[`${value}Text`];
    note('FormImportChoicePlain', { value });
  }
}

/** Checks that the product states as properties of the question become those. */
function absorbValidators(element: Draft, note: Note): void {
  const kept = listOf(element.validators)
    .filter(isDraft)
    .flatMap((validator) => {
      const { type, regex, expression, text, minValue, maxValue, maxLength, minLength } = validator;
      const kind = typeof type === 'string' ? type.replace(/validator$/, '') : '';
      if (kind === 'regex' || kind === 'expression') return [{ type: kind, regex, expression, text }];
      if (kind === 'numeric' && element.type === 'text')
        Object.assign(element, { inputType: 'number', min: minValue ?? element.min, max: maxValue ?? element.max });
      else if (kind === 'email' && element.type === 'text') element.inputType = 'email';
      else if (kind === 'text' && maxLength && !minLength) element.maxLength = maxLength;
      else note('FormImportCheckLeftOut', { value: JSON.stringify(validator) });
      return [];
    });
  element.validators = kept.length > 0 ? kept : undefined;
}

/** An element of any SurveyJS version, in the terms of the nearest one that a form may hold. */
export function modernise(given: Draft, note: Note): Draft {
  const element = withKnownType(withCurrentNames(given), note);
  addSpecialChoices(element, note);
  absorbValidators(element, note);
  if (element.inputType !== undefined && !INPUT_TYPES.some((known) => known === element.inputType)) {
    note('FormImportCheckLeftOut', { value: JSON.stringify(element.inputType) });
    delete element.inputType;
  }
  for (const bound of ['min', 'max'])
    if (element.inputType === 'number' && typeof element[bound] === 'string' && element[bound].trim())
      element[bound] = Number(element[bound]);
  // A rule overrides `visible`.
  if (element.type !== 'expression' || element.visibleIf) {
    if (element.visible === false) element.visibleIf ??= 'false';
    delete element.visible;
  }
  return element;
}
