import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { MailedUser, UserDetail } from '#contract/users.ts';
import type { StudySite } from '#domain/access/permissions.ts';
import { formatPhone } from '#domain/participants/format-phone.ts';
import { check } from '#domain/platform/faults.ts';
import { newUserSchema, userFieldsSchema, type MailLanguage } from '#domain/users/user-input.ts';
import { inviteUser, updateUser, userQuery } from '#services/user-admin.ts';
import { useAccount } from '../session/use-account.ts';
import type { Baseline } from '../shared/use-draft-form.ts';
import { useEditRecord, type EditRecord } from '../shared/use-edit-record.ts';
import { announceMail } from './announce-mail.ts';
import { useMailLanguage, type UserChoices } from './use-user-choices.ts';
import { useUsersAddress } from './use-user-list.ts';

export type UserValues = Record<
  'firstName' | 'lastName' | 'email' | 'phone' | 'roleId' | 'lmsRole' | 'homeSiteId',
  string
> & {
  studySites: StudySite[];
  language: MailLanguage;
};

export const useUser = (userId: string | undefined): UseQueryResult<UserDetail> =>
  useQuery({ ...userQuery(userId ?? ''), enabled: userId !== undefined });

export function useEditUser(user: UserDetail | undefined, { roles }: UserChoices): EditRecord<UserValues> {
  const { t } = useTranslation('users');
  const [, navigate] = useLocation();
  const list = useUsersAddress();
  const language = useMailLanguage();
  const { homeSiteId } = useAccount().grants;
  const baselineOf = (stored: UserDetail | undefined): Baseline<UserValues> => ({
    values: {
      firstName: stored?.firstName ?? '',
      lastName: stored?.lastName ?? '',
      email: stored?.email ?? '',
      phone: stored?.phone ? formatPhone(stored.phone) : '',
      roleId: (stored ?? roles.find(({ isDefault, mayGrant }) => isDefault && mayGrant))?.roleId ?? '',
      lmsRole: stored?.lmsRole ?? '',
      homeSiteId: (stored ? stored.homeSiteId : homeSiteId) ?? '',
      studySites: stored?.studySites ?? [],
      language,
    },
    version: stored?.version ?? 0,
  });
  return useEditRecord<UserValues, Baseline<UserValues> & { invited?: MailedUser }>({
    draftName: `user-${user?.userId ?? 'new'}`,
    record: baselineOf(user),
    faultsOf: (values) => {
      const fields = { ...values, roleId: values.roleId || null };
      const checked = user ? check(userFieldsSchema.strip(), fields) : check(newUserSchema.strip(), fields);
      return checked.ok ? [] : checked.faults;
    },
    save: async ({ values, changes, version, idempotencyKey }) => {
      if (user)
        return baselineOf(
          await updateUser({ params: { userId: user.userId }, body: { ...changes, version }, idempotencyKey }),
        );
      const invited = await inviteUser({ body: values, idempotencyKey });
      return { ...baselineOf(invited), invited };
    },
    onSaved: ({ invited }) => {
      if (!invited) return;
      announceMail(invited, 'invitation');
      navigate('/admin/users');
    },
    onClose: () => navigate(list),
    savedMessage: t(user ? 'saved' : 'added'),
  });
}
