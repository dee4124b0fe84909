import { Checkbox, Group, MultiSelect, NativeSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudyRecord } from '#domain/studies/study.ts';
import { useRoleLabel } from '../../roles/use-role-label.ts';
import { EditForm } from '../../shared/edit-form.tsx';
import { RecordDialog } from '../../shared/record-dialog.tsx';
import {
  NO_ACCESS,
  ORGANISATION_ROLE,
  useAccessForm,
  useColleagues,
  useRoles,
  type Access,
} from './use-study-staff.ts';

export function AccessDialog({
  study,
  start,
  onClose,
}: {
  study: StudyRecord;
  start: Access;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('studies');
  const roleLabel = useRoleLabel();
  const edit = useAccessForm(study.studyId, start, onClose);
  const people = useColleagues()
    .filter(({ status, userId }) => status !== 'deactivated' || start.userIds.includes(userId))
    .map(({ userId, firstName, lastName, email }) => ({ value: userId, label: `${firstName} ${lastName} (${email})` }));
  const roles = [
    { value: ORGANISATION_ROLE, label: t('staff.organisationRole') },
    ...useRoles().map(({ roleId, roleName, mayGrant }) => ({
      value: roleId,
      label: roleLabel(roleName),
      disabled: !mayGrant,
    })),
    { value: NO_ACCESS, label: t('staff.noAccess') },
  ];
  return (
    <RecordDialog edit={edit} title={t(start.userIds.length > 0 ? 'staff.change' : 'staff.add')}>
      <EditForm edit={edit} labelOf={(field) => t(`staff.${field}`)}>
        <Stack>
          <MultiSelect
            label={t('staff.userIds')}
            withAsterisk
            searchable
            hidePickedOptions
            limit={50}
            nothingFoundMessage={t('staff.nobodyFound')}
            data={people}
            {...edit.form.getInputProps('userIds')}
          />
          <Checkbox.Group label={t('staff.siteIds')} withAsterisk {...edit.form.getInputProps('siteIds')}>
            <Group my={6} gap="sm">
              {study.sites.map(({ siteId, siteName }) => (
                <Checkbox key={siteId} value={siteId} label={siteName} />
              ))}
            </Group>
          </Checkbox.Group>
          <NativeSelect
            label={t('staff.roleId')}
            description={t('staff.roleHint')}
            data={roles}
            {...edit.form.getInputProps('roleId')}
          />
        </Stack>
      </EditForm>
    </RecordDialog>
  );
}
