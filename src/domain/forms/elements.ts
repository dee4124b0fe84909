import type { Choice, ElementOf, FormDefinition, FormElement, FormPage, FormText, Question } from './definition.ts';

export interface Placed<Element extends FormElement = FormElement> {
  element: Element;
  page: FormPage;
  /** The sections around it, outermost first. */
  parents: ElementOf<'panel' | 'paneldynamic'>[];
  /** Into the definition, such as `pages.0.elements.3`. */
  path: string;
}

function within(elements: FormElement[], page: FormPage, parents: Placed['parents'], path: string): Placed[] {
  return elements.flatMap((element, index): Placed[] => {
    const placed = { element, page, parents, path: `${path}.${index}` };
    if (element.type === 'panel')
      return [placed, ...within(element.elements, page, [...parents, element], `${placed.path}.elements`)];
    if (element.type !== 'paneldynamic') return [placed];
    return [
      placed,
      ...within(element.templateElements, page, [...parents, element], `${placed.path}.templateElements`),
    ];
  });
}

/** Every element in reading order, those of repeating sections included. */
export const elementsOf = ({ pages }: FormDefinition): Placed[] =>
  pages.flatMap((page, index) => within(page.elements, page, [], `pages.${index}.elements`));

export const isQuestion = (element: FormElement): element is Question =>
  element.type !== 'panel' && element.type !== 'html';

export const isRepeated = ({ parents }: Placed): boolean => parents.at(-1)?.type === 'paneldynamic';

/** One for each key of the answers. A repeating section counts as one question, whose answer is a list of rows. */
export const questionsOf = (definition: FormDefinition): Question[] =>
  elementsOf(definition)
    .filter((placed) => !isRepeated(placed))
    .map(({ element }) => element)
    .filter(isQuestion);

export function textIn(text: FormText | undefined, language = 'default'): string {
  if (typeof text !== 'object') return text ?? '';
  return text[language] || text.default || text.en || (Object.values(text)[0] ?? '');
}

export const titleOf = (element: { name: string; title?: FormText }, language?: string): string =>
  textIn(element.title, language) || element.name;

export const choiceText = ({ value, text }: Choice, language?: string): string =>
  textIn(text, language) || String(value);

export const scaleOf = ({ rateMin = 1, rateMax = 5 }: ElementOf<'rating'>): { min: number; max: number } => ({
  min: rateMin,
  max: rateMax,
});
