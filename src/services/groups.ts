import type { UseQueryOptions } from '@tanstack/react-query';
import * as contract from '#contract/groups.ts';
import type { Group } from '#domain/visits/group.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

const written = <Value>(writing: Promise<Value>): Promise<Value> =>
  writing.finally(() => refresh('groups', 'encounters', 'boards'));

export const groupsQuery = (studyId: string): UseQueryOptions<Group[]> => ({
  queryKey: ['groups', studyId],
  queryFn: ({ signal }) => call(contract.listAdminGroups, { params: { studyId }, signal }),
  staleTime: 0,
});

export const addGroup = (studyId: string, name: string, idempotencyKey: string): Promise<Group> =>
  written(call(contract.addGroup, { params: { studyId }, body: { name }, idempotencyKey }));

export const renameGroup = (studyId: string, { groupId, ...body }: Group): Promise<Group> =>
  written(call(contract.renameGroup, { params: { studyId, groupId }, body }));

export const deleteGroup = (studyId: string, groupId: string): Promise<null> =>
  written(call(contract.deleteGroup, { params: { studyId, groupId } }));

export const assignGroup = (studyId: string, body: contract.GroupAssignment): Promise<{ changed: number }> =>
  written(call(contract.assignGroup, { params: { studyId }, body }));
