import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { RoleName } from '#contract/roles.ts';
import { changeUserStatus, inviteUser, type UserPlaces } from '#contract/users.ts';
import type { MailLanguage } from '#domain/users/user-input.ts';
import { roleNamesQuery } from '#services/roles.ts';
import { userPlacesQuery } from '#services/user-admin.ts';
import { useAccount } from '../session/use-account.ts';

export interface UserChoices extends UserPlaces {
  roles: RoleName[];
}

export function useUserChoices(): { choices: UserChoices | undefined; error: unknown; retry: () => unknown } {
  const roles = useQuery(roleNamesQuery);
  const places = useQuery(userPlacesQuery);
  return {
    choices: roles.data && places.data && { roles: roles.data, ...places.data },
    error: roles.error ?? places.error,
    retry: () => Promise.all([roles.refetch(), places.refetch()]),
  };
}

export function useUserRights(): { mayEdit: boolean; mayRemove: boolean } {
  const { may } = useAccount();
  return { mayEdit: may(inviteUser.permission), mayRemove: may(changeUserStatus.permission) };
}

export const useMailLanguage = (): MailLanguage => (useTranslation().i18n.language === 'fr' ? 'fr' : 'en');
