import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { RoleName } from '#contract/roles.ts';
import type { StaffMember } from '#contract/study-staff.ts';
import { listUsers } from '#contract/users.ts';
import type { StudyRecord } from '#domain/studies/study.ts';
import type { User } from '#domain/users/user.ts';
import { call } from '#services/api-client.ts';
import { roleNamesQuery } from '#services/roles.ts';
import { removeStudyStaff, setStudyStaff, staffQuery } from '#services/study-admin.ts';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../../shared/use-edit-record.ts';

export const ORGANISATION_ROLE = 'organisation';
export const NO_ACCESS = 'none';
const MAX_USERS = 1000;

export interface Access {
  userIds: string[];
  siteIds: string[];
  /** A role's id, or one of the two choices above. */
  roleId: string;
}

export const useStaff = (studyId: string): UseQueryResult<StaffMember[]> => useQuery(staffQuery(studyId));
export const useRoles = (): RoleName[] => useQuery(roleNamesQuery).data ?? [];

export function useColleagues(): User[] {
  const { data } = useQuery({
    queryKey: ['users', 'choices'],
    queryFn: ({ signal }) => call(listUsers, { query: { size: MAX_USERS }, signal }),
    staleTime: 0,
  });
  return data?.content ?? [];
}

export function useStaffRemoval({ studyId, sites }: StudyRecord, onRemoved: () => void): ConfirmAction {
  const { t } = useTranslation('studies');
  return useConfirmAction(async (userIds) => {
    await removeStudyStaff(studyId, { userIds, siteIds: sites.map(({ siteId }) => siteId) });
    toastSuccess(t('toasts.staffSaved'));
    onRemoved();
  });
}

export function useAccessForm(studyId: string, start: Access, onClose: () => void): EditRecord<Access> {
  const { t } = useTranslation('studies');
  return useEditRecord({
    draftName: `study-staff-${studyId}-${start.userIds[0] ?? 'new'}`,
    record: { values: start, version: 0 },
    faultsOf: (values) =>
      (['userIds', 'siteIds'] as const)
        .filter((field) => values[field].length === 0)
        .map((field) => ({ field, code: 'Required' })),
    save: async ({ values }) => {
      const { roleId, ...selection } = values;
      if (roleId === NO_ACCESS) await removeStudyStaff(studyId, selection);
      else await setStudyStaff(studyId, selection, roleId === ORGANISATION_ROLE ? null : roleId);
      return { values, version: 0 };
    },
    savedMessage: t('toasts.staffSaved'),
    onSaved: onClose,
    onClose,
  });
}
