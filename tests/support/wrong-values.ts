// Every way of spoiling one place in a good request, read from its JSON schema.
import { createHash } from 'node:crypto';
import { sampleOf } from './sample-input.ts';

/** In wrong text, so that a log that quotes its input is caught. */
export const MARKER = 'Zzyzxova';
export const UNKNOWN_ID = '7b0c2f0e-5d1a-4c3b-9e8f-0a1b2c3d4e5f';

const nested = (depth: number): unknown => (depth === 0 ? MARKER : { a: [nested(depth - 1)] });
/** Four bytes a letter and no repeats, as an index limits the compressed bytes of its entries. */
const heavyText = (length: number) =>
  Array.from(
    new Uint16Array(
      new Uint8Array(
        createHash('shake256', { outputLength: length * 2 })
          .update('')
          .digest(),
      ).buffer,
    ),
    (unit) => String.fromCodePoint(0x4e00 + (unit % 20_000)),
  ).join('');

const OF_ANY_TYPE = [undefined, null, true, 7, MARKER, [], [null], {}, { a: [] }, nested(10), nested(20)];
const DAYS = ['0000-01-01', '0001-01-01', '1900-01-01', '2023-02-30', '2999-12-31', '9999-12-31', '99999-01-01'];
const TEXTS = [
  ['', ' ', '\n', '-', '.', '/', '..', '0', '-1', '1e999', '99999999999999999999', 'null', '{}', '[]', '{"a":'],
  ['__proto__', 'constructor', 'toString', 'constructor,desc', 'id,sideways', '\u0301', '\u202e😀', 'İßﬃ'],
  ['\0', '\ud800', "'", '"', '\\', '%_', '(', ':* & !', '${a}$1', '<b', '\r\nx: y', '\\u0000', '&#0;&#xd800;'].map(
    (mark) => MARKER + mark,
  ),
  DAYS.flatMap((day) => [day, `${day}T23:59`, `${day}T00:00:00Z`]),
  ['2026-03-08T02:30', '2026-01-01T24:61', '2026-01-01T00:00:00+23:59', 'http://[', `https://${MARKER}.test/%`],
  MARKER.repeat(9000),
].flat();
const NUMBERS = [0, -1, 0.5, 1e-320, 32_768, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 1e300, -1e300, '1'];

function valuesFor(schema: any, current: unknown, name: string, known: Record<string, unknown>): unknown[] {
  if (schema.enum) return [...schema.enum, '', 'constructor'];
  if (schema.format === 'uuid') {
    const ofOtherRecords = [known[name], known.participantId, known.siteId, known.userId];
    return [UNKNOWN_ID, '00000000-0000-0000-0000-000000000000', `${UNKNOWN_ID}0`, ...ofOtherRecords];
  }
  switch (schema.type) {
    case 'string': {
      const longest = Math.min(schema.maxLength ?? 3000, 70_000);
      return [...TEXTS, heavyText(longest), 'x'.repeat(longest + 1), 'ﷺ'.repeat(longest)];
    }
    case 'integer':
    case 'number':
      return [...NUMBERS, schema.minimum, schema.maximum];
    case 'boolean':
      return [false, 'true'];
    case 'array': {
      const [item] =
        Array.isArray(current) && current.length > 0 ? current : (sampleOf(schema, '', known) as unknown[]);
      return [2, Math.min(schema.maxItems ?? 1000, 1000), 2000].map((length) => Array.from({ length }, () => item));
    }
    case 'object':
      return [
        [`${MARKER}\0`, 1],
        ['toString', MARKER],
        ['99', MARKER],
        [MARKER, nested(3)],
      ].map(([key, value]) => ({
        ...(current as object),
        [key as string]: value,
      }));
    default:
      return [];
  }
}

export interface Spoilt {
  place: string;
  value: unknown;
  /** The whole input, with `value` at `place`. */
  input: unknown;
}

export function* spoil(schema: any, current: any, known: Record<string, unknown>, place: string): Generator<Spoilt> {
  const name = place.split('.').at(-1)!;
  const choices: any[] | undefined = schema.anyOf ?? schema.oneOf;
  if (choices) {
    for (const [index, choice] of choices.entries())
      if (choice.type !== 'null') yield* spoil(choice, index === 0 ? current : undefined, known, place);
    // Such a field also takes its JSON as text.
    if (typeof current === 'object' && choices.some(({ type }) => type === 'string'))
      for (const inner of spoil(choices[0], current, known, place))
        yield { ...inner, input: JSON.stringify(inner.input) };
    return;
  }
  for (const value of new Set([...OF_ANY_TYPE, ...valuesFor(schema, current, name, known)]))
    yield { place, value, input: value };
  const whole = current ?? sampleOf(schema, '', known);
  if (schema.type === 'array' && schema.items)
    for (const inner of spoil(schema.items, whole[0], known, `${place}.0`)) yield { ...inner, input: [inner.input] };
  if (schema.type !== 'object') return;
  for (const field of new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(whole)])) {
    const property = schema.properties?.[field] ?? schemaLike(whole[field]);
    for (const inner of spoil(property, whole[field], known, `${place}.${field}`))
      yield { ...inner, input: { ...whole, [field]: inner.input } };
  }
}

/** For free JSON, such as a form or its answers, the sample's own shape stands in for a schema. */
function schemaLike(value: unknown): object {
  return Array.isArray(value) ? { type: 'array', items: schemaLike(value[0]) } : { type: typeof value };
}
