import * as z from 'zod';
import { id } from '#domain/platform/values.ts';
import { MAY_EDIT_STUDIES, MAY_VIEW_STUDIES } from '#domain/studies/access.ts';
import { MAX_AT_ONCE } from '#domain/studies/limits.ts';
import { USER_STATUSES } from '#domain/users/user.ts';
import { defineEndpoint } from './endpoint.ts';

const path = '/org/:orgId/study/:studyId/staff';
const ids = z
  .array(id)
  .min(1)
  .max(MAX_AT_ONCE)
  .overwrite((all) => [...new Set(all)]);
const selection = z.strictObject({ userIds: ids, siteIds: ids });

const staffMemberSchema = z.object({
  userId: z.string(),
  fullName: z.string(),
  email: z.string(),
  status: z.enum(USER_STATUSES),
  organisationRoleName: z.string(),
  /** A site that is not listed is No access. `roleId` is null where the organisation role governs. */
  sites: z.array(z.object({ siteId: z.string(), roleId: z.string().nullable() })),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;
const output = z.array(staffMemberSchema);

export const listStudyStaff = defineEndpoint({
  name: 'listStudyStaff',
  summary: "A study's staff, each with their role at each site",
  method: 'GET',
  path,
  permission: MAY_VIEW_STUDIES,
  output,
});

export const setStudyStaff = defineEndpoint({
  name: 'setStudyStaff',
  summary: "Give people a role at some of a study's sites. Without `roleId`, each one's organisation role governs",
  method: 'PUT',
  path,
  permission: MAY_EDIT_STUDIES,
  body: selection.extend({ roleId: id.nullable().default(null) }),
  output,
});

export const removeStudyStaff = defineEndpoint({
  name: 'removeStudyStaff',
  summary: "Take away people's access to some of a study's sites. All that they recorded stays",
  method: 'DELETE',
  path,
  permission: MAY_EDIT_STUDIES,
  body: selection,
  output,
});
