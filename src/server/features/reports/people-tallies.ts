import { sql as raw } from 'kysely';
import { CLINICAL_SEXES, GENDERS } from '#domain/participants/participant.ts';
import { isLocked } from '../participants/restriction.ts';
import { todayFor } from '../participants/store.ts';
import { fixedRows } from './rows.ts';
import { people, type View } from './subjects.ts';
import type { Fragment, Tally } from './tally.ts';

const AGE_BANDS = [
  ['0-17', 18],
  ['18-29', 30],
  ['30-39', 40],
  ['40-49', 50],
  ['50-59', 60],
  ['60-69', 70],
  ['70-79', 80],
] as const;
const OLDEST = '80+';
const TOP = 10;

/** A locked profile is counted, but under no age or gender: two filters could otherwise single it out. */
export function demographics(view: View): Tally[] {
  const today = todayFor(view.member);
  const unlessLocked = (value: Fragment): Fragment =>
    raw`case when ${isLocked(view.member)} then 'restricted' else coalesce(${value}, 'none') end`;
  const bands = AGE_BANDS.map(
    ([band, below]) =>
      raw`when p.dob > (select (${today}::date - make_interval(years => ${raw.lit(below)}))::date) then ${raw.lit(band)}`,
  );
  const band = raw`case when p.deceased then 'deceased' ${raw.join(bands, raw` `)} when p.dob is not null then ${raw.lit(OLDEST)} end`;
  const rest = ['none', 'restricted'];
  return [
    {
      subjects: people(view),
      measures: { people: raw`true` },
      tables: {
        age: {
          key: [unlessLocked(band)],
          rows: fixedRows([...AGE_BANDS.map(([name]) => name), OLDEST, 'deceased', ...rest]),
        },
        gender: { key: [unlessLocked(raw`p.gender`)], rows: fixedRows([...GENDERS, ...rest]) },
        sex: {
          key: [unlessLocked(raw`lower(p.clinical_sex)`)],
          rows: fixedRows([...CLINICAL_SEXES.map((sex) => sex.toLowerCase()), ...rest]),
        },
      },
    },
  ];
}

const keyOf = (condition: Fragment): Fragment =>
  raw`coalesce(${condition} ->> 'code', '=' || lower(${condition} ->> 'displayName'))`;
const CONDITIONS = raw`cross join jsonb_array_elements(p.conditions) with ordinality listed (c, mention)`;
/** A profile can hold one condition twice, as under two names for one code. The first two are spared the slow path. */
const IS_FIRST_MENTION = raw`case mention when 1 then true when 2 then ${keyOf(raw`p.conditions -> 0`)} <> ${keyOf(raw`c`)}
  else not jsonb_path_exists(lower(p.conditions::text)::jsonb,
    '$[0 to $last] ? (@.code == $c.code && (@.code != null || @.displayname == $c.displayname))',
    jsonb_build_object('last', mention - 2, 'c', lower(c::text)::jsonb)) end`;

/** By code, or by name where there is none. Locked profiles are left out. */
export const topConditions = (view: View): Tally[] => [
  {
    subjects: people(view, CONDITIONS, raw`not ${isLocked(view.member)}`),
    measures: { people: IS_FIRST_MENTION },
    label: raw`(c ->> 'displayName')`,
    tables: {
      conditions: {
        key: [keyOf(raw`c`)],
        rows: raw`select key, label, case when key not like '=%' then key end as code, row_number() over (order by people desc, label, key) as position
          from totals order by position limit ${raw.lit(TOP)}`,
      },
    },
  },
];
