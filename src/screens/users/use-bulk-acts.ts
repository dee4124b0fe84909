import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fullName } from '#domain/participants/participant.ts';
import type { User } from '#domain/users/user.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { nextState } from '#machines/lifecycles/next-state.ts';
import { userStatusLifecycle } from '#machines/lifecycles/user-status.ts';
import { actOnUsers } from '#services/user-admin.ts';
import type { Confirmation } from '#ui/confirm-dialog.tsx';
import { toastSuccess } from '#ui/toasts.ts';
import { useAccount } from '../session/use-account.ts';
import { useConfirmAction } from '../shared/use-confirm-action.ts';
import { announceUnsent } from './announce-mail.ts';
import { useMailLanguage, useUserRights } from './use-user-choices.ts';

type BulkAct = 'resend' | 'deactivate';

export interface BulkActs {
  selectedIds: string[];
  select: (ids: string[]) => void;
  /** None for someone who only reads the list. */
  offered: BulkAct[];
  /** The selected users to whom the act applies. */
  usersFor: (act: BulkAct) => User[];
  ask: (act: BulkAct) => void;
  asked: { act: BulkAct; names: string[] };
  dialog: Confirmation;
  refusals: { userId: string; name: string; reason: string }[];
}

export function useBulkActs(shown: readonly User[] = []): BulkActs {
  const { t } = useTranslation('users');
  const { mayEdit, mayRemove } = useUserRights();
  const language = useMailLanguage();
  const ownId = useAccount().userId;
  // Whole users, because a selection outlives the page of rows that it was made on.
  const [chosen, setChosen] = useState<User[]>([]);
  const [refusals, setRefusals] = useState<BulkActs['refusals']>([]);
  const latest = new Map([...chosen, ...shown].map((user) => [user.userId, user]));
  const usersOf = (ids: string[]): User[] => ids.flatMap((id) => latest.get(id) ?? []);
  const selectedIds = chosen.map(({ userId }) => userId);
  // Selecting a whole page must not lock out the person who does it.
  const usersFor = (type: BulkAct): User[] =>
    usersOf(selectedIds).filter(
      ({ userId, status, hasJoined }) =>
        userId !== ownId && nextState(userStatusLifecycle, status, { hasJoined }, { type }) !== undefined,
    );
  const { subject, ask, dialog } = useConfirmAction(async ([asked]) => {
    const act = asked as BulkAct;
    const { done, refused } = await actOnUsers(usersFor(act), act, language);
    if (done.some(({ delivery }) => delivery === 'outbox')) announceUnsent(t('bulk.unsent', { count: done.length }));
    else if (done.length > 0) toastSuccess(t(`bulk.${act}.done`, { count: done.length }));
    setChosen(refused.map(({ user }) => user));
    setRefusals(
      refused.map(({ user, failure }) => ({
        userId: user.userId,
        name: fullName(user),
        reason: describeFailure(failure),
      })),
    );
  });
  const [act = 'deactivate', ...names] = subject;
  return {
    selectedIds,
    select: (ids) => {
      setChosen(usersOf(ids));
      setRefusals([]);
    },
    offered: (['resend', 'deactivate'] as const).filter((one) => (one === 'resend' ? mayEdit : mayRemove)),
    usersFor,
    ask: (wanted) => ask([wanted, ...usersFor(wanted).map(fullName)]),
    asked: { act: act as BulkAct, names },
    dialog,
    refusals,
  };
}
