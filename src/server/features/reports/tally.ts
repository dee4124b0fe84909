import { sql as raw, type RawBuilder } from 'kysely';
import type { Cell, Counted } from '#contract/reports.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Measure, ReportTable, TableName } from '#domain/reports/table.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';

export type Fragment = RawBuilder<unknown>;

/** What is counted. */
export interface Subjects {
  /** Tables and joins. */
  from: Fragment;
  where: Fragment;
  /** For naming them: further joins, the columns of `Counted` with a `position`, and who may be named. */
  list: { joins: Fragment; columns: Fragment; where: Fragment };
}

interface Breakdown {
  key: Fragment[];
  /** Looks the real key up from `key`. That is done for each group, where a join would do it for each subject. */
  lookUp?: (key: Fragment) => Fragment;
  /**
   * `funnel`: the key is a step's number, and whoever has reached it counts in the earlier steps too.
   * `perMeasure`: each measure has a key of its own, in the same order.
   */
  shape?: 'funnel' | 'perMeasure';
  /** Without it, all of the tally's measures. */
  shows?: Measure[];
  /**
   * Selects `key`, `position` and any other columns of a row, so that rows with nothing to count show too. It may read
   * `totals`, which has `key`, `label` and a column for each measure.
   */
  rows: Fragment;
}

/** One pass over its subjects gives all of its tables. A number and its list of people come from this one definition. */
export interface Tally {
  subjects: Subjects;
  measures: Partial<Record<Measure, Fragment>>;
  label?: Fragment;
  tables: Partial<Record<TableName, Breakdown>>;
}

const entriesOf = <Name extends string, Value>(record: Partial<Record<Name, Value>>): [Name, Value][] =>
  Object.entries(record) as [Name, Value][];

const asItIs = (key: Fragment): Fragment => key;

/** The rows of `counted` that one table sums, each under its key. */
function partsOf(table: string, { key, shape, lookUp = asItIs }: Breakdown, measures: Measure[]): Fragment {
  const keys = key.map((_, part) => raw.ref(`${table}_key${part}`));
  if (shape !== 'perMeasure') {
    const value = shape === 'funnel' ? raw`generate_series(1, ${raw.join(keys)})` : lookUp(raw.join(keys));
    return raw`select concat_ws(' ', ${value}) as key, * from counted`;
  }
  const parts = measures.map((measure, index) => {
    const columns = measures.map((name) => raw`${name === measure ? raw.ref(name) : raw`0`} as ${raw.ref(name)}`);
    return raw`select ${keys[index]}::text as key, label, ${raw.join(columns)} from counted where ${raw.ref(measure)} > 0`;
  });
  return raw.join(parts, raw` union all `);
}

function tablesOf({ subjects, measures, label, tables }: Tally): Fragment {
  const names = entriesOf(measures).map(([name]) => name);
  const keys = entriesOf(tables).flatMap(([table, { key }]) =>
    key.map((part, index) => raw`${part} as ${raw.ref(`${table}_key${index}`)}`),
  );
  const counts = entriesOf(measures).map(([name, test]) => raw`count(*) filter (where ${test}) as ${raw.ref(name)}`);
  const each = entriesOf(tables).map(
    ([table, breakdown]) => raw`(
      with totals as (
        select key, min(label) as label,
          ${raw.join(names.map((name) => raw`sum(${raw.ref(name)})::int as ${raw.ref(name)}`))}
        from (${partsOf(table, breakdown, names)}) parts group by 1)
      select json_build_object('name', ${raw.lit(table)}, 'measures', ${raw.lit(JSON.stringify(breakdown.shows ?? names))}::json, 'rows',
        json_strip_nulls(coalesce(json_agg(shown order by position, key), '[]')))
      from (
        select r.*, array[${raw.join((breakdown.shows ?? names).map((name) => raw`coalesce(${raw.ref(`totals.${name}`)}, 0)`))}] as counts
        from (${breakdown.rows}) r left join totals on totals.key = r.key) shown)`,
  );
  return raw`(
    with counted as materialized (
      select ${raw.join(keys)}, ${label ? raw`min(${label} collate "C")` : raw`null::text`} as label, ${raw.join(counts)}
      from ${subjects.from} where ${subjects.where} group by ${raw.join(keys.map((_, index) => raw.lit(index + 1)))})
    select json_build_array(${raw.join(each)}))`;
}

/** One statement, so that a report's tables agree with each other. */
export async function readTables(sql: Sql, tallies: readonly Tally[]): Promise<ReportTable[]> {
  const { rows } = await raw<{
    tables: ReportTable[][];
  }>`select json_build_array(${raw.join(tallies.map(tablesOf))}) as tables`.execute(sql);
  return found(rows[0]).tables.flat();
}

export async function listCounted(
  sql: Sql,
  tallies: readonly Tally[],
  { table, row, measure, page, size }: Cell & Paging,
): Promise<Page<Counted>> {
  const { subjects, measures, tables } = found(tallies.find((tally) => tally.tables[table]));
  const { list } = subjects;
  const { key, shape, lookUp = asItIs } = found(tables[table]);
  const own = raw.join(key.filter((_, index) => shape !== 'perMeasure' || Object.keys(measures)[index] === measure));
  const keys = shape === 'funnel' ? raw`select generate_series(1, ${own})::text` : raw`concat_ws(' ', ${lookUp(own)})`;
  const inRow = row === undefined ? raw`true` : raw`${row} in (${keys})`;
  const { rows } = await raw<Counted & { total: number }>`
    select ${list.columns}, count(*) over () as total from ${subjects.from} ${list.joins}
    where ${subjects.where} and ${list.where} and ${found(measures[measure])} and ${inRow}
    order by position, detail limit ${size} offset ${page * size}`.execute(sql);
  return { content: rows, totalElements: rows[0]?.total ?? 0, size };
}
