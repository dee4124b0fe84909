import { sql as raw } from 'kysely';
import type { Fragment } from './tally.ts';

/* Parts of a breakdown's `rows`. */

export const shareOf = (part: string, whole: Fragment): Fragment =>
  raw`round(100.0 * coalesce(${raw.ref(`totals.${part}`)}, 0) / nullif(${whole}, 0), 1)`;

/** A row for each code, with its share of the people. */
export const fixedRows = (kinds: readonly string[]): Fragment => raw`
  select kind as key, kind, position, ${shareOf('people', raw`sum(people) over ()`)} as share
  from unnest(${kinds}::text[]) with ordinality listed (kind, position) left join totals on totals.key = kind`;

/** Every week or month from the first that has anything, to the last or else to the one of `until`. */
export const periodRows = (unit: 'week' | 'month', until: Fragment): Fragment => raw`
  select start::date::text as key, start::date::text as label, start as position,
    sum(coalesce(totals.enrolled, 0)) over (order by start)::int as "enrolledSoFar"
  from generate_series((select min(nullif(key, ''))::timestamp from totals), (select greatest(max(nullif(key, ''))::timestamp, ${until}::timestamp) from totals),
    ${raw.lit(`1 ${unit}`)}::interval) start left join totals on totals.key = start::date::text`;
