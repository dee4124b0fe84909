import * as contract from '#contract/groups.ts';
import { foldText } from '#domain/platform/text.ts';
import { MAX_GROUPS_PER_STUDY, type Group } from '#domain/visits/group.ts';
import type { Sql } from '#server/platform/database/tables.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { mergeEdit } from '#server/platform/merge-edit.ts';
import { announceStudy } from '../boards/announce.ts';
import { assignGroup } from './assign.ts';
import { groupIn, lockGroups, readGroups } from './store.ts';

function requireNewName(others: readonly Group[], name: string): void {
  if (others.some((other) => foldText(other.name) === foldText(name))) throw new Problem(409, 'GroupNameTaken');
}

async function deleteGroup(sql: Sql, studyId: string, groupId: string): Promise<void> {
  groupIn(await lockGroups(sql, studyId), groupId);
  // First, so that a randomisation that is under way is waited for, and then seen.
  await sql.updateTable('studyGroups').set({ deletedAt: new Date() }).where('id', '=', groupId).execute();
  const randomised = sql.selectFrom('participations').select('id').where('randomisationGroupId', '=', groupId);
  if (await randomised.limit(1).executeTakeFirst()) throw new Problem(409, 'GroupInUse');
  await sql
    .updateTable('groupMembers')
    .set({ deletedAt: new Date() })
    .where('groupId', '=', groupId)
    .where('deletedAt', 'is', null)
    .execute();
}

export const groupRoutes: Route[] = [
  route(contract.listGroups, ({ sql }, { params }) => readGroups(sql, params.studyId)),
  route(contract.listAdminGroups, ({ sql }, { params }) => readGroups(sql, params.studyId)),

  route(contract.addGroup, async (scope, { params: { studyId }, body: { name } }) => {
    const groups = await lockGroups(scope.sql, studyId);
    requireNewName(groups, name);
    if (groups.length >= MAX_GROUPS_PER_STUDY) throw new Problem(422, 'TooManyGroups', { max: MAX_GROUPS_PER_STUDY });
    const adding = scope.sql.insertInto('studyGroups').values({ studyId, name });
    await announceStudy(scope, studyId);
    return found(await adding.returning(['id as groupId', 'version', 'name']).executeTakeFirst());
  }),

  route(contract.renameGroup, async (scope, { params: { studyId, groupId }, body: { name, version } }) => {
    const groups = await lockGroups(scope.sql, studyId);
    const group = groupIn(groups, groupId);
    requireNewName(
      groups.filter((other) => other !== group),
      name,
    );
    const changes = await mergeEdit(scope.sql, groupId, group, version ?? group.version, { name });
    if (!changes.name) return group;
    const renamed = { name, version: group.version + 1 };
    await scope.sql.updateTable('studyGroups').set(renamed).where('id', '=', groupId).execute();
    await announceStudy(scope, studyId);
    return { groupId, ...renamed };
  }),

  route(contract.deleteGroup, async (scope, { params: { studyId, groupId } }) => {
    await deleteGroup(scope.sql, studyId, groupId);
    await announceStudy(scope, studyId);
    return null;
  }),

  route(contract.assignGroup, async (scope, { params: { studyId }, body }) => {
    const changed = await assignGroup(scope, studyId, body);
    await announceStudy(scope, studyId);
    return { changed };
  }),
];
