import * as z from 'zod';
import { inStudy } from '#domain/access/permissions.ts';
import { id, version } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { groupFieldsSchema, groupSchema, MAX_ASSIGNED_AT_ONCE } from '#domain/visits/group.ts';
import { CONDUCTING } from '#domain/visits/rights.ts';
import { defineEndpoint } from './endpoint.ts';

const GROUPS = '/org/:orgId/study/:studyId/group';

export const listGroups = defineEndpoint({
  name: 'listGroups',
  summary: "A study's groups, without their members, for its staff",
  method: 'GET',
  path: GROUPS,
  permission: inStudy(),
  output: z.array(groupSchema),
});

export const listAdminGroups = defineEndpoint({
  name: 'listAdminGroups',
  summary: 'The same, for whoever sets studies up',
  method: 'GET',
  path: '/org/:orgId/admin/study/:studyId/group',
  permission: MAY_VIEW_STUDIES,
  output: z.array(groupSchema),
});

export const addGroup = defineEndpoint({
  name: 'addGroup',
  summary: 'Add a group. Its name must be new to the study',
  method: 'POST',
  path: GROUPS,
  permission: MAY_EDIT_STUDIES,
  body: groupFieldsSchema.strict(),
  output: groupSchema,
  status: 201,
});

export const renameGroup = defineEndpoint({
  name: 'renameGroup',
  summary: 'Rename a group. 409 `EditConflict` if it was renamed since `version`',
  method: 'PUT',
  path: `${GROUPS}/:groupId`,
  permission: MAY_EDIT_STUDIES,
  body: groupFieldsSchema.extend({ version: version.optional() }).strict(),
  output: groupSchema,
});

export const deleteGroup = defineEndpoint({
  name: 'deleteGroup',
  summary: 'Delete a group that nobody was randomised into. Its members leave it',
  method: 'DELETE',
  path: `${GROUPS}/:groupId`,
  permission: MAY_EDIT_STUDIES,
  output: z.null(),
});

const assignment = z.strictObject({
  groupId: id,
  participantIds: z.array(id).min(1).max(MAX_ASSIGNED_AT_ONCE),
  remove: z.boolean().default(false).describe('Takes them out of the group instead'),
});
export type GroupAssignment = z.infer<typeof assignment>;

export const assignGroup = defineEndpoint({
  name: 'assignGroup',
  summary: "Put enrolled people of the caller's sites in a group, all or none",
  method: 'POST',
  path: `${GROUPS}/groupassignment`,
  permission: inStudy(...CONDUCTING),
  body: assignment,
  output: z.object({ changed: z.number() }),
});
