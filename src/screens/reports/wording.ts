import type { TFunction } from 'i18next';
import { addsUp, FACTS, totalsOf, type Fact, type ReportRow, type ReportTable } from '#domain/reports/table.ts';

export const NAMESPACES = ['reports', 'boards', 'studies'] as const;
export type Words = TFunction<typeof NAMESPACES>;

const BOARD_WORDS: Partial<Record<ReportTable['name'], string>> = {
  stages: 'stage',
  standing: 'stage',
  reasons: 'reason',
  sources: 'source',
};

export function rowLabel(t: Words, language: string, { name }: ReportTable, { label = '', kind }: ReportRow): string {
  if (name === 'months')
    return new Date(label).toLocaleDateString(language, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  if (!kind) return label;
  const ofBoards = BOARD_WORDS[name];
  return t([`kinds.${kind}`, ...(ofBoards ? [`boards:${ofBoards}.${kind}`] : [])], { defaultValue: label || kind });
}

export const isShare = (fact: Fact): boolean => fact === 'share' || fact.endsWith('Share');

/** Words stand before the counts, and figures after them. */
export function factsOf({ rows }: ReportTable): { before: Fact[]; after: Fact[] } {
  const holding = (type: string): Fact[] => FACTS.filter((fact) => rows.some((row) => typeof row[fact] === type));
  return { before: holding('string'), after: holding('number') };
}

export function factText(t: Words, row: ReportRow, fact: Fact): string {
  const value = String(row[fact] ?? '');
  if (fact === 'studyState') return t(`studies:states.${value}`, { defaultValue: value });
  return fact === 'siteState' || fact === 'userStatus' ? t(`kinds.${value}`, { defaultValue: value }) : value;
}

/** As on screen, with plain numbers. */
export function linesOf(t: Words, language: string, table: ReportTable): string[][] {
  const { before, after } = factsOf(table);
  const heading = (fact: Fact): string => t(`facts.${fact}`) + (isShare(fact) ? ' (%)' : '');
  return [
    [
      t(`tables.${table.name}.row`),
      ...before.map(heading),
      ...table.measures.map((measure) => t(`measures.${measure}`)),
      ...after.map(heading),
    ],
    ...table.rows.map((row) => [
      table.name === 'months' ? row.key.slice(0, 7) : rowLabel(t, language, table, row),
      ...before.map((fact) => factText(t, row, fact)),
      ...row.counts.map(String),
      ...after.map((fact) => factText(t, row, fact)),
    ]),
    ...(addsUp(table)
      ? [[t('total'), ...before.map(() => ''), ...totalsOf(table).map(String), ...after.map(() => '')]]
      : []),
  ];
}
