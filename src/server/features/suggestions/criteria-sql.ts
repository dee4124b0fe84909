import { sql as raw, type RawBuilder } from 'kysely';
import { birthDatesFor, CATEGORY_LENGTH, codesOf, type Requirements } from '#domain/suggestions/criteria.ts';

type Test = RawBuilder<boolean | null>;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const codePattern = (code: string): string =>
  code.length > CATEGORY_LENGTH
    ? `${escaped(code.slice(0, CATEGORY_LENGTH))}\\.?${escaped(code.slice(CATEGORY_LENGTH))}`
    : escaped(code);
const like = (member: string, pattern: string): string => `@.${member} like_regex ${JSON.stringify(pattern)} flag "i"`;
const codedAs = (codes: readonly string[], end = ''): string[] =>
  codes.length > 0
    ? [`(${like('code', `^(${codes.map(codePattern).join('|')})${end}`)} && @.codeSystem == "icd10")`]
    : [];

/** A JSON path, which costs far less than unpacking each person's conditions into rows. */
const hasCondition = (tests: readonly string[]): Test =>
  tests.length > 0 ? raw`(p.conditions @? ${`$[*] ? (${tests.join(' || ')})`}::jsonpath)` : raw`false`;

export interface CriteriaSql {
  /** Of `participants p`: true where met, false where not, and null where unknown. */
  tests: Record<'age' | 'sex' | 'conditions' | 'ecog', Test>;
  isInConditionArea: Test;
}

/** The rules of `judge` in SQL. Healthy-volunteer status fails only when conditions do, so it needs no test. */
export function criteriaSql(study: Requirements, today: string): CriteriaSql {
  const { onOrBefore, after } = birthDatesFor(study, today);
  const codes = codesOf(study.medicalCondition);
  const names = study.medicalCondition.map(({ displayName }) => escaped(displayName));
  const named = names.length > 0 ? [like('displayName', `^(${names.join('|')})$`)] : [];
  const broader = codes.flatMap((code) => Array.from({ length: code.length - 1 }, (_, at) => code.slice(0, at + 1)));
  const isInDoubt =
    codes.length === 0
      ? raw`true`
      : hasCondition([...codedAs(broader, '$'), '@.codeSystem != "icd10"', '@.code == null']);
  const sex = raw`coalesce(p.clinical_sex, upper(p.gender))`;
  const always: Test = raw`true`;
  return {
    tests: {
      age: raw`(${onOrBefore ? raw`p.dob <= ${onOrBefore}` : always} and ${after ? raw`p.dob > ${after}` : always})`,
      sex:
        study.eligibleGender === 'ALL'
          ? always
          : raw`(case when ${sex} in ('FEMALE', 'MALE') then ${sex} = ${study.eligibleGender} end)`,
      conditions:
        names.length === 0
          ? always
          : raw`(case when p.conditions = '[]' then nullif(${study.isHealthyVolunteer}::boolean, false)
              when ${hasCondition([...codedAs(codes), ...named])} then true when not ${isInDoubt} then false end)`,
      ecog: study.maximumEcogScore === null ? always : raw`(p.ecog_score <= ${study.maximumEcogScore})`,
    },
    isInConditionArea: hasCondition([...codedAs(codes.map((code) => code.slice(0, CATEGORY_LENGTH))), ...named]),
  };
}
