import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { addRole as addRoleCall, type Role } from '#contract/roles.ts';
import { uniteAbilities } from '#domain/access/abilities.ts';
import { ADMINISTRATOR_ABILITIES, type Powers } from '#domain/access/granting.ts';
import { abilityFaults, roleFieldsSchema, type RoleFields } from '#domain/access/role.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { check } from '#domain/platform/faults.ts';
import { addRole, rolesQuery, updateRole } from '#services/roles.ts';
import { useAccount } from '../session/use-account.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

const NEW_ROLE = { values: { roleName: '', abilities: {}, seesAllParticipants: false, isDefault: false }, version: 0 };

export const useRoles = (): UseQueryResult<{ roles: Role[]; grantable: Powers }> => useQuery(rolesQuery);

export const useMayEditRoles = (): boolean => useAccount().may(addRoleCall.permission);

const baselineOf = ({ roleName, abilities, seesAllParticipants, isDefault, version }: Role): Baseline<RoleFields> => ({
  values: { roleName, abilities: uniteAbilities([abilities]), seesAllParticipants, isDefault },
  version,
});

export function useEditRole(role: Role | undefined): EditRecord<RoleFields> {
  const { t } = useTranslation('roles');
  const [, navigate] = useLocation();
  const edit: EditRecord<RoleFields> = useEditRecord<RoleFields>({
    draftName: `role-${role?.roleId ?? 'new'}`,
    record: role ? baselineOf(role) : NEW_ROLE,
    faultsOf: (values) => {
      const checked = check(roleFieldsSchema, values);
      return [...(checked.ok ? [] : checked.faults), ...abilityFaults(values.abilities)];
    },
    save: async ({ values, changes, version, idempotencyKey }) => {
      if (!role) return baselineOf(await addRole(values, idempotencyKey));
      return updateRole(role.roleId, { ...changes, version }, idempotencyKey).then(baselineOf, (error: unknown) => {
        if (failureOf(error).code === 'OrgConfigurationError')
          edit.form.setFieldValue('abilities', uniteAbilities([values.abilities, ADMINISTRATOR_ABILITIES]));
        throw error;
      });
    },
    onSaved: () => role ?? navigate('/admin/roles'),
    onClose: () => navigate('/admin/roles'),
    savedMessage: t(role ? 'saved' : 'added'),
  });
  return edit;
}
