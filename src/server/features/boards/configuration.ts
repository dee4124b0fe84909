import { sql as raw } from 'kysely';
import * as contract from '#contract/board-configuration.ts';
import { isColumnList, isSameTitle, MAX_OWN_OPTIONS } from '#domain/boards/configuration.ts';
import type { BoardConfiguration, ConfiguredOption, OptionFields } from '#domain/boards/configuration.ts';
import { isFinalColumn, OPTION_LISTS, type OptionList } from '#domain/boards/options.ts';
import { colourOf, PALETTE } from '#domain/boards/palette.ts';
import { giveReason } from '#server/platform/audit/events.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { route, type RequestScope, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { lockPlan } from '../visits/plan-store.ts';
import { announceStudy } from './announce.ts';
import { readBoardSetup, readConductColumns, titlesOf } from './options.ts';

interface Address {
  studyId: string;
  optionId: string;
}

async function readConfiguration(sql: Sql, studyId: string): Promise<BoardConfiguration> {
  const setup = await readBoardSetup(sql, studyId);
  const lists = { ...setup, conductColumn: await readConductColumns(sql, setup) };
  const { rows: uses } = await raw<{ id: string; cards: number }>`
    select id, count(*) as cards from (
      select unnest(array[column_id, source_id, not_enrolled_reason_id, case when state not in ('enrolled', 'notEnrolled') then status_id end]) as id
      from enrolments where study_id = ${studyId} and not is_superseded
      union all select unnest(array[column_id, status_id]) from participations where study_id = ${studyId} and state = 'onStudy'
    ) used group by id`.execute(sql);
  const described = (list: OptionList): ConfiguredOption[] =>
    lists[list].map((option) => {
      const isSystem = option.kind !== null || option.id === option.belongsTo;
      return {
        version: 1,
        ...option,
        colour: colourOf(option),
        belongsTo: isColumnList(list) ? option.belongsTo : null,
        isSystem,
        cards: isSystem ? null : (uses.find(({ id }) => id === option.id)?.cards ?? 0),
      };
    });
  return Object.fromEntries(OPTION_LISTS.map((list) => [list, described(list)])) as BoardConfiguration;
}

/** Moves of cards wait for this lock, so none lands in a column that is being deleted. */
async function lockConfiguration(scope: RequestScope, studyId: string): Promise<BoardConfiguration> {
  await lockPlan(scope.sql, studyId);
  await announceStudy(scope, studyId);
  return readConfiguration(scope.sql, studyId);
}

async function lockOwnOption(
  scope: RequestScope,
  { studyId, optionId }: Address,
): Promise<{ list: OptionList; option: ConfiguredOption; listed: ConfiguredOption[] }> {
  const configuration = await lockConfiguration(scope, studyId);
  const list = found(OPTION_LISTS.find((one) => configuration[one].some(({ id }) => id === optionId)));
  const option = found(configuration[list].find(({ id }) => id === optionId));
  if (option.isSystem) throw new Problem(409, 'OptionIsSystem');
  return { list, option, listed: configuration[list] };
}

async function readOption(sql: Sql, list: OptionList, { studyId, optionId }: Address): Promise<ConfiguredOption> {
  return found((await readConfiguration(sql, studyId))[list].find(({ id }) => id === optionId));
}

/** Calls may name an entry by its kind, so a title may not be one either. */
function requireValid(
  list: OptionList,
  others: ConfiguredOption[],
  { title, belongsTo }: Omit<OptionFields, 'colour'>,
): void {
  const twin = others.find((other) => isSameTitle(other.title, title) || isSameTitle(other.kind ?? '', title));
  if (twin) throw invalidInput([{ field: 'title', code: 'OptionTitleTaken', params: { title: twin.title } }]);
  if (!isColumnList(list)) {
    if (belongsTo !== null) throw invalidInput([{ field: 'belongsTo', code: 'ValueInvalid' }]);
    return;
  }
  const stages = others.filter((other) => other.isSystem && !isFinalColumn(other));
  if (!stages.some((stage) => stage.belongsTo === belongsTo))
    throw invalidInput([{ field: 'belongsTo', code: 'ColumnStageUnknown', params: { allowed: titlesOf(stages) } }]);
}

async function releaseCards(
  sql: Sql,
  list: OptionList,
  option: ConfiguredOption,
  listed: ConfiguredOption[],
): Promise<void> {
  const field = isColumnList(list) ? 'columnId' : 'statusId';
  const visitId = listed.find(({ id }) => id === option.belongsTo)?.id ?? null;
  const table = list === 'column' || list === 'status' ? 'enrolments' : 'participations';
  await giveReason(sql, `“${option.title}” was deleted from the board`);
  await sql
    .updateTable(table)
    .set({ [field]: visitId, version: raw`version + 1`, updatedBy: raw`current_actor()` })
    .where('studyId', '=', option.studyId)
    .where(field, '=', option.id)
    .execute();
}

export const boardConfigurationRoutes: Route[] = [
  route(contract.getBoardConfiguration, ({ sql }, { params }) => readConfiguration(sql, params.studyId)),

  route(contract.addBoardOption, async (scope, { params: { studyId }, body }) => {
    const { list, title, colour = 'grey', belongsTo = null } = body;
    const listed = (await lockConfiguration(scope, studyId))[list];
    if (listed.filter(({ isSystem }) => !isSystem).length >= MAX_OWN_OPTIONS)
      throw new Problem(422, 'TooManyOptions', { max: MAX_OWN_OPTIONS });
    requireValid(list, listed, { title, belongsTo });
    const position = raw<number>`(select max(position) + 1 from board_options where study_id = ${studyId})`;
    const { id } = await scope.sql
      .insertInto('boardOptions')
      .values({ studyId, list, title, belongsTo, position, ...PALETTE[colour] })
      .returning('id')
      .executeTakeFirstOrThrow();
    return readOption(scope.sql, list, { studyId, optionId: id });
  }),

  route(contract.updateBoardOption, async (scope, { params, body: { version, ...wanted } }) => {
    const { list, option, listed } = await lockOwnOption(scope, params);
    const changes = await mergeEdit(scope.sql, option.id, option, version, wanted);
    if (Object.keys(changes).length === 0) return option;
    const { title, colour, belongsTo } = { ...option, ...changes };
    requireValid(
      list,
      listed.filter((other) => other !== option),
      { title, belongsTo },
    );
    if (belongsTo !== option.belongsTo && option.cards)
      throw invalidInput([{ field: 'belongsTo', code: 'ColumnHoldsCards' }]);
    await scope.sql
      .updateTable('boardOptions')
      .set({ title, belongsTo, ...PALETTE[colour], version: option.version + 1 })
      .where('id', '=', option.id)
      .execute();
    return readOption(scope.sql, list, params);
  }),

  route(contract.moveBoardOption, async (scope, { params, body }) => {
    const { option, listed } = await lockOwnOption(scope, params);
    const neighbour = listed[listed.indexOf(option) + (body.direction === 'up' ? -1 : 1)];
    if (!neighbour || neighbour.isSystem) throw new Problem(409, 'OptionAtEnd');
    const pair = raw`(${option.id}, ${neighbour.id})`;
    await raw`update board_options one set position = other.position from board_options other
      where one.id in ${pair} and other.id in ${pair} and one.id <> other.id`.execute(scope.sql);
    return readConfiguration(scope.sql, params.studyId);
  }),

  route(contract.deleteBoardOption, async (scope, { params }) => {
    const { list, option, listed } = await lockOwnOption(scope, params);
    await scope.sql.updateTable('boardOptions').set({ deletedAt: new Date() }).where('id', '=', option.id).execute();
    if (list !== 'source' && list !== 'reason') await releaseCards(scope.sql, list, option, listed);
    return readConfiguration(scope.sql, params.studyId);
  }),
];
