import { sql as raw } from 'kysely';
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

interface StudyRow extends Pick<BoardSetup, 'archived' | 'requiresConsent' | 'dctStudyEnabled'> {
  options: (StoredOption & { isDeleted: boolean })[] | null;
}

/** Every new study needs this. */
export async function addDefaultBoardOptions(sql: Sql, studyId: string): Promise<void> {
  await sql
    .insertInto('boardOptions')
    .values(DEFAULT_BOARD_OPTIONS.map((option) => ({ ...option, studyId })))
    .execute();
}

export async function readBoardSetup(sql: Sql, studyId: string): Promise<BoardSetup> {
  // As one JSON value, which is read several times faster than its fifty rows.
  const { rows: studies } = await raw<StudyRow>`
    select archived, requires_consent, dct_study_enabled, (
      select json_agg(o order by position) from (
        select id, study_id as "studyId", list, kind, title, text_color as "textColor", background_color as "backgroundColor",
          position, version, coalesce(belongs_to, kind, '') as "belongsTo", deleted_at is not null as "isDeleted"
        from board_options where study_id = studies.id) o) as options
    from studies where id = ${studyId}`.execute(sql);
  const { options, ...study } = found(studies[0]);
  const all = found(options ?? undefined);
  const listed = (wanted: OptionList): StoredOption[] =>
    all.filter(({ list, isDeleted }) => list === wanted && !isDeleted);
  const lists = Object.fromEntries(OPTION_LISTS.map((list) => [list, listed(list)])) as Pick<BoardSetup, OptionList>;
  const column = columnsByStage(
    lists.column.filter(({ kind }) => kind),
    lists.column.filter(({ kind }) => !kind),
  );
  return { ...lists, column, studyId, ...study, all };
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
