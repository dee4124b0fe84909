import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { UserDetail } from '#contract/users.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { studySiteKey } from '#domain/users/user-input.ts';
import { LMS_ROLES } from '#domain/users/user.ts';
import { Section } from '#ui/section.tsx';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { StudySitesInput } from './study-sites-input.tsx';
import { useEditUser, type UserValues } from './use-edit-user.ts';
import { useUserRights, type UserChoices } from './use-user-choices.ts';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'fr', label: 'Français' },
];

export function UserForm({ user, choices }: { user: UserDetail | undefined; choices: UserChoices }): ReactNode {
  const { t } = useTranslation('users');
  const { mayEdit } = useUserRights();
  const roleLabel = useRoleLabel();
  const edit = useEditUser(user, choices);
  const { form } = edit;
  const none = { value: '', label: t('none') };
  const options = {
    roleId: [
      ...(form.values.roleId ? [] : [{ value: '', label: t('chooseRole') }]),
      ...choices.roles.map(({ roleId, roleName, mayGrant }) => ({
        value: roleId,
        label: roleLabel(roleName),
        disabled: !mayGrant,
      })),
    ],
    lmsRole: [none, ...LMS_ROLES.map((value) => ({ value, label: t(`lmsRoles.${value}`) }))],
    homeSiteId: [none, ...choices.sites.map(({ siteId, siteName }) => ({ value: siteId, label: siteName }))],
  };
  const describe = (field: keyof UserValues, value: unknown): string | undefined => {
    if (field !== 'studySites')
      return Object.values(options)
        .flat()
        .find((option) => option.value === value)?.label;
    const keys = (value as StudySite[]).map(studySiteKey);
    return choices.studySites
      .filter((place) => keys.includes(studySiteKey(place)))
      .map(({ studyName, siteName }) => `${studyName}, ${siteName}`)
      .join('; ');
  };
  const input = (field: keyof UserValues): object => ({
    label: t(`fields.${field}`),
    autoComplete: 'off',
    ...form.getInputProps(field),
  });
  return (
    <EditForm
      edit={edit}
      labelOf={(field) => t(`fields.${field}`)}
      describe={describe}
      saveLabel={user ? undefined : t('sendInvitation')}
      readOnly={!mayEdit || user?.mayManage === false}
    >
      <Section title={t('person')}>
        <TextInput withAsterisk {...input('firstName')} />
        <TextInput withAsterisk {...input('lastName')} />
        <TextInput
          type="email"
          withAsterisk={!user}
          readOnly={Boolean(user)}
          variant={user && 'filled'}
          {...input('email')}
        />
        <TextInput type="tel" {...input('phone')} />
        {!user && <NativeSelect data={LANGUAGES} {...input('language')} />}
      </Section>
      <Section title={t('access')}>
        <NativeSelect withAsterisk data={options.roleId} {...input('roleId')} />
        <NativeSelect data={options.homeSiteId} {...input('homeSiteId')} />
        <NativeSelect data={options.lmsRole} {...input('lmsRole')} />
      </Section>
      <Section title={t('fields.studySites')}>
        <StudySitesInput
          options={choices.studySites}
          value={form.values.studySites}
          error={form.errors.studySites}
          onChange={(places) => form.setFieldValue('studySites', places)}
        />
      </Section>
    </EditForm>
  );
}
