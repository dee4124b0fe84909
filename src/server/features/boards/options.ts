import { DEFAULT_BOARD_OPTIONS } from '#domain/boards/default-options.ts';
import { findOption, type BoardOption, type BoardOptions } from '#domain/boards/options.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput } from '#server/platform/http/problem.ts';

export interface BoardSetup extends BoardOptions {
  archived: boolean;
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
    .select(['o.id', 'studyId', 'list', 'kind', 'title', 'textColor', 'backgroundColor', 'archived'])
    .where('studyId', '=', studyId)
    .orderBy('position')
    .execute();
  const setup: BoardSetup = { archived: found(rows[0]).archived, column: [], status: [], source: [], reason: [] };
  for (const row of rows) setup[row.list].push(row);
  return setup;
}

export const titlesOf = (options: readonly BoardOption[]): string => options.map(({ title }) => title).join(', ');

export function requireOption(options: readonly BoardOption[], field: string, name: string): BoardOption {
  const option = findOption(options, name);
  if (!option) throw invalidInput([{ field, code: 'ValueNotAllowed', params: { allowed: titlesOf(options) } }]);
  return option;
}
