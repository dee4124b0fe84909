import { DEFAULT_BOARD_OPTIONS } from '#domain/boards/default-options.ts';
import { columnsByStage, findOption, OPTION_LISTS } from '#domain/boards/options.ts';
import type { BoardColumn, BoardOption, OptionList } from '#domain/boards/options.ts';
import { PALETTE } from '#domain/boards/palette.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';

/** `belongsTo` means something only for a column. */
type StoredOption = BoardColumn & { list: OptionList; version: number; position: number };

export interface BoardSetup extends Record<OptionList, StoredOption[]> {
  studyId: string;
  archived: boolean;
  requiresConsent: boolean;
  dctStudyEnabled: boolean;
  /** With the deleted ones, since a card keeps its source and its reason. */
  all: BoardOption[];
}

/** Every new study needs this. */
export async function addDefaultBoardOptions(sql: Sql, studyId: string): Promise<void> {
  await sql
    .insertInto('boardOptions')
    .values(DEFAULT_BOARD_OPTIONS.map((option) => ({ ...option, studyId })))
    .execute();
}

export async function readBoardSetup(sql: Sql, studyId: string): Promise<BoardSetup> {
  const rows = await sql
    .selectFrom('boardOptions as o')
    .innerJoin('studies', 'studies.id', 'o.studyId')
    .selectAll('o')
    .select(['archived', 'requiresConsent', 'dctStudyEnabled'])
    .where('studyId', '=', studyId)
    .orderBy('position')
    .execute();
  const listed = (wanted: OptionList): StoredOption[] =>
    rows
      .filter(({ list, deletedAt }) => list === wanted && !deletedAt)
      .map((row) => ({ ...row, belongsTo: row.belongsTo ?? row.kind ?? '' }));
  const lists = Object.fromEntries(OPTION_LISTS.map((list) => [list, listed(list)])) as Pick<BoardSetup, OptionList>;
  const column = columnsByStage(
    lists.column.filter(({ kind }) => kind),
    lists.column.filter(({ kind }) => !kind),
  );
  const { archived, requiresConsent, dctStudyEnabled } = found(rows[0]);
  return { ...lists, column, studyId, archived, requiresConsent, dctStudyEnabled, all: rows };
}

/** Visits' columns are not stored, so they cannot fall out of step with the plan. */
export async function readConductColumns(sql: Sql, { studyId, conductColumn }: BoardSetup): Promise<BoardColumn[]> {
  const visits = await sql
    .selectFrom('visits')
    .select(['id', 'name', 'visitType'])
    .where('studyId', '=', studyId)
    .where('deletedAt', 'is', null)
    .orderBy('position')
    .execute();
  const stages: BoardColumn[] = conductColumn.filter(({ kind }) => kind);
  const ofVisits = visits.map(({ id, name, visitType }) => ({
    ...PALETTE.blue,
    id,
    studyId,
    kind: null,
    title: name,
    belongsTo: id,
    needsActiveStatus: visitType === 'ECONSENT',
  }));
  return columnsByStage(
    stages.toSpliced(1, 0, ...ofVisits),
    conductColumn.filter(({ kind }) => !kind),
  );
}

export function requireColumn(columns: readonly BoardColumn[], columnId: string): BoardColumn {
  const column = columns.find(({ id }) => id === columnId);
  if (!column) throw new Problem(409, 'ColumnUnknown');
  return column;
}

export const titlesOf = (options: readonly BoardOption[]): string => options.map(({ title }) => title).join(', ');

export function requireOption(options: readonly BoardOption[], field: string, name: string): BoardOption {
  const option = findOption(options, name);
  if (!option) throw invalidInput([{ field, code: 'ValueNotAllowed', params: { allowed: titlesOf(options) } }]);
  return option;
}
