import { useTranslation } from 'react-i18next';
import type { UserDetail } from '#contract/users.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { userStatusLifecycle } from '#machines/lifecycles/user-status.ts';
import { actOnUser, type UserAct } from '#services/user-admin.ts';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useConfirmAction } from '../shared/use-confirm-action.ts';
import { announceMail } from './announce-mail.ts';
import { useMailLanguage, useUserRights } from './use-user-choices.ts';

interface UserActs {
  offered: UserAct[];
  asked: UserAct;
  ask: (act: UserAct) => void;
  dialog: Confirmation;
}

const ACTS = ['resend', 'sendLink', 'reactivate', 'deactivate'] as const;

export function useUserActs({ userId, status, hasJoined, mayManage }: UserDetail): UserActs {
  const { t } = useTranslation('users');
  const { mayEdit, mayRemove } = useUserRights();
  const language = useMailLanguage();
  const { subject, ask, dialog } = useConfirmAction(async ([asked]) => {
    const act = asked as UserAct;
    const user = await actOnUser(userId, act, language);
    if (act === 'deactivate' || act === 'reactivate') toastSuccess(t(`acts.${act}.done`));
    announceMail(user, act === 'sendLink' ? 'link' : 'invitation');
  });
  const isOffered = (type: UserAct): boolean => {
    if (type === 'sendLink') return mayEdit && status === 'active';
    return (
      (type === 'resend' ? mayEdit : mayRemove) &&
      nextState(userStatusLifecycle, status, { hasJoined }, { type }) !== undefined
    );
  };
  return {
    offered: mayManage ? ACTS.filter(isOffered) : [],
    asked: (subject[0] ?? 'deactivate') as UserAct,
    ask: (act) => ask([act]),
    dialog,
  };
}
