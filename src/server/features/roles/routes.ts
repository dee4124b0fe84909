import * as contract from '#contract/roles.ts';
import { LEVELS } from '#domain/access/abilities.ts';
import { SUBJECT_GROUPS } from '#domain/access/role.ts';
import words from '#i18n/en/roles.json';
import { route, type Route } from '#server/platform/http/route.ts';
import { grantable } from './grant.ts';
import { addRole, editRole, readRole, readRoles } from './store.ts';

export const roleRoutes: Route[] = [
  route(contract.listRoleNames, readRoles),
  route(contract.listRoles, readRoles),
  route(contract.getRole, (scope, { params }) => readRole(scope, params.roleId)),
  route(contract.addRole, (scope, { body }) =>
    addRole(scope, { seesAllParticipants: false, isDefault: false, ...body }),
  ),
  route(contract.updateRole, (scope, { params, body: { version, ...changes } }) =>
    editRole(scope, params.roleId, version, changes),
  ),
  route(contract.getGrantable, grantable),
  route(contract.listAbilitySubjects, () =>
    Object.values(SUBJECT_GROUPS)
      .flat()
      .map((subject) => ({ subject, name: words.subjects[subject], levels: [...LEVELS] })),
  ),
];
