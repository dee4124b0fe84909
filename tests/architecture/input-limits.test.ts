// Every text and list that an endpoint takes has a limit of its own, well inside that of the whole request.
import { expect, test } from 'vitest';
import { routes } from '#server/features/index.ts';

/** JSON of the sender's own shape. The request's limits bound it, and then the form's or the draft's own rules. */
const FREE_JSON =
  /^(saveDraft|(add|update)Form\.json|saveSurvey\.surveyJson|\w+\.answers|updateSite\.(siteId|studies|studyCount|isCodeFixed))$/;
/** As long as a request allows, so a check whose work grows with the square of its text runs out of time here. */
const LONG = 1_000_000;
const LONG_TEXTS = [
  ...['a', '1', '.', 'a@', '(1'].map((unit) => unit.repeat(LONG / unit.length)),
  `z${' '.repeat(LONG)}z`,
  `a@${'a.'.repeat(LONG / 2)}ca`,
  `https://a.ca/${'a'.repeat(LONG)}`,
  `2026-01-01T00:00:00.${'0'.repeat(LONG)}Z`,
];

const takesLongText = new Map<unknown, boolean>();

function unbounded(schema: any, place: string, above: unknown[] = []): string[] {
  if (!schema) return [];
  if (above.includes(schema)) return [`${place} is recursive`];
  const { def } = schema;
  const within = (inner: unknown, name = '') => unbounded(inner, place + name, [...above, schema]);
  switch (def.type) {
    case 'string':
      if (!takesLongText.has(schema))
        takesLongText.set(
          schema,
          LONG_TEXTS.some((text) => schema.safeParse(text).data?.length > LONG / 10),
        );
      return takesLongText.get(schema) ? [place] : [];
    case 'array': {
      const hasLimit = def.checks?.some((check: any) => /^(max_length|length_equals)$/.test(check._zod.def.check));
      return [...(hasLimit ? [] : [place]), ...within(def.element, '[]')];
    }
    case 'object':
      return [
        ...Object.entries(def.shape).flatMap(([name, field]) => within(field, `.${name}`)),
        ...within(def.catchall),
      ];
    case 'record':
      return [...within(def.keyType), ...within(def.valueType)];
    case 'union':
      return def.options.flatMap((option: unknown) => within(option));
    case 'intersection':
      return [...within(def.left), ...within(def.right)];
    case 'pipe':
      return within(def.out.def.type === 'transform' ? def.in : def.out);
    case 'lazy':
      return within(def.getter());
    case 'unknown':
    case 'any':
    case 'custom':
      return [place];
    default:
      return within(def.innerType);
  }
}

test('no input of any endpoint is unbounded', () => {
  const places = routes.flatMap(({ endpoint: { name, query, body } }) => [
    ...unbounded(query, name),
    ...unbounded(body, name),
  ]);
  expect(places).toContain('saveDraft');
  expect(places.filter((place) => !FREE_JSON.test(place))).toEqual([]);
});
