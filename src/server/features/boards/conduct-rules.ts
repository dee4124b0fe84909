import { sql as raw } from 'kysely';
import { isSameTitle } from '#domain/boards/configuration.ts';
import { obstacleToMove } from '#domain/boards/conduct.ts';
import type { BoardColumn } from '#domain/boards/options.ts';
import { DCT_STATUS_OF } from '#domain/digital/invite.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, invalidInput, Problem } from '#server/platform/http/problem.ts';
import { readInvite } from '../digital/store.ts';
import { columnAt, readPosition } from './conduct-cards.ts';
import { readBoardSetup, readConductColumns, type BoardSetup } from './options.ts';

export async function requireMayMove(
  sql: Sql,
  cardId: string,
  setup: BoardSetup,
  columns: readonly BoardColumn[],
  to: BoardColumn,
): Promise<void> {
  const position = found(await readPosition(sql, cardId));
  const isActive = position.statusId === null || position.statusId === setup.conductStatus[0]?.id;
  const dctStatus = setup.dctStudyEnabled
    ? DCT_STATUS_OF[(await readInvite(sql, cardId))?.state ?? 'notRegistered']
    : null;
  const obstacle = obstacleToMove(
    columns,
    { ...position, columnId: columnAt(columns, position).id, isActive, dctStatus },
    to,
  );
  if (obstacle) throw new Problem(409, obstacle.code, obstacle.params);
}

/** Completing the study is a move to the Completed column, however it is asked for. */
export async function requireMayComplete(
  sql: Sql,
  { studyId, cardId }: { studyId: string; cardId: string },
): Promise<void> {
  const setup = await readBoardSetup(sql, studyId);
  const columns = await readConductColumns(sql, setup);
  await requireMayMove(sql, cardId, setup, columns, found(columns.find(({ kind }) => kind === 'completed')));
}

/** A visit gives its column its name. */
export async function requireNamesFree(sql: Sql, studyId: string, visits: readonly { name: string }[]): Promise<void> {
  const { conductColumn } = await readBoardSetup(sql, studyId);
  const taken = conductColumn.find(({ title }) => visits.some(({ name }) => isSameTitle(name, title)));
  if (taken) throw invalidInput([{ field: 'name', code: 'VisitNameIsColumn', params: { name: taken.title } }]);
}

/** Before a visit is deleted: its stage must be empty, and the study's own columns there join the stage before it. */
export async function releaseVisitColumn(sql: Sql, studyId: string, visitId: string): Promise<void> {
  const columns = await readConductColumns(sql, await readBoardSetup(sql, studyId));
  const ids = columns.filter(({ belongsTo }) => belongsTo === visitId).map(({ id }) => id);
  const inStage = raw<boolean>`study_id = ${studyId} and column_id = any (${ids}::uuid[])`;
  const held = sql.selectFrom('participations').select('id').where(inStage).where('state', '=', 'onStudy').limit(1);
  if (await held.executeTakeFirst()) throw new Problem(409, 'VisitInUse');
  await sql.updateTable('participations').set({ columnId: null }).where(inStage).execute();
  const { belongsTo } = found(columns[columns.findIndex(({ id }) => id === visitId) - 1]);
  await sql
    .updateTable('boardOptions')
    .set({ belongsTo, version: raw`version + 1` })
    .where('studyId', '=', studyId)
    .where('belongsTo', '=', visitId)
    .execute();
}
