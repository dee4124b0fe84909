import type { Group } from '#domain/visits/group.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { lockPlan } from '../visits/plan-store.ts';

export const readGroups = (sql: Sql, studyId: string): Promise<Group[]> =>
  sql
    .selectFrom('studyGroups')
    .select(['id as groupId', 'version', 'name'])
    .where('studyId', '=', studyId)
    .where('deletedAt', 'is', null)
    .orderBy('name')
    .execute();

/** Groups are part of a study's plan, and share its lock. */
export async function lockGroups(sql: Sql, studyId: string): Promise<Group[]> {
  await lockPlan(sql, studyId);
  return readGroups(sql, studyId);
}

export const groupIn = (groups: readonly Group[], groupId: string): Group =>
  found(groups.find((group) => group.groupId === groupId));
