import { sql as raw, type RawBuilder } from 'kysely';
import { foldText } from '#domain/platform/text.ts';

export const CONDITION_NAMES = raw`(select string_agg(concat_ws(' ', c ->> 'displayName', c ->> 'code'), ' ')
  from jsonb_array_elements(medical_condition) c)`;

/** True when every word of `search` occurs in one of the `texts`, whatever its case and accents. */
export function matchesWords(search: string, texts: RawBuilder<unknown>): RawBuilder<boolean> {
  const words = foldText(search).split(/\s+/).filter(Boolean);
  const folded = raw`replace(replace(lower(regexp_replace(normalize(concat_ws(' ', ${texts}), nfkd), '[\\u0300-\\u036f]', '', 'g')), 'œ', 'oe'), 'æ', 'ae')`;
  return raw<boolean>`${folded} like all (${words.map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`)}::text[])`;
}
