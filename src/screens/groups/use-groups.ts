import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { GroupAssignment } from '#contract/groups.ts';
import { failureOf } from '#domain/platform/failure.ts';
import { faultsIn } from '#domain/platform/faults.ts';
import { groupFieldsSchema, type Group } from '#domain/visits/group.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { addGroup, assignGroup, deleteGroup, groupsQuery, renameGroup } from '#services/groups.ts';
import { toastError, toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction, type ConfirmAction } from '../shared/use-confirm-action.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';

/** The subject of `remove` is a group's id and its name. */
export function useGroups(studyId: string): { groups: UseQueryResult<Group[]>; remove: ConfirmAction } {
  const { t } = useTranslation('groups');
  return {
    groups: useQuery(groupsQuery(studyId)),
    remove: useConfirmAction(async ([groupId = '']) => {
      await deleteGroup(studyId, groupId);
      toastSuccess(t('remove.done'));
    }),
  };
}

export function useGroupEdit(
  studyId: string,
  group: Group | undefined,
  onClose: () => void,
): EditRecord<{ name: string }> {
  return useEditRecord({
    draftName: `group-${group?.groupId ?? studyId}`,
    record: { values: { name: group?.name ?? '' }, version: group?.version ?? 0 },
    faultsOf: (values) => faultsIn(groupFieldsSchema, values),
    save: async ({ values: { name }, version, idempotencyKey }) => {
      const saved = await (group
        ? renameGroup(studyId, { ...group, name, version })
        : addGroup(studyId, name, idempotencyKey));
      return { values: { name: saved.name }, version: saved.version };
    },
    onSaved: onClose,
    onClose,
  });
}

export function useGroupAssignment(
  studyId: string,
  onDone: () => void,
): { isBusy: boolean; assign: (assignment: GroupAssignment) => void } {
  const { t } = useTranslation('groups');
  const { mutate, isPending } = useMutation({
    mutationFn: (assignment: GroupAssignment) => assignGroup(studyId, assignment),
    networkMode: 'always',
    onSuccess: ({ changed }, { remove }) => {
      toastSuccess(t(remove ? 'left' : 'joined', { count: changed }));
      onDone();
    },
    onError: (error) => toastError(describeFailure(failureOf(error))),
  });
  return { isBusy: isPending, assign: mutate };
}
