import { Alert, Button, Skeleton, Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { UserDetail } from '#contract/users.ts';
import { fullName } from '#domain/participants/participant.ts';
import { dateTimeIn } from '#domain/platform/calendar-date.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { Page } from '#ui/page.tsx';
import { UpLink } from '#ui/up-link.tsx';
import { useAccount } from '../session/use-account.ts';
import { StatusBadge } from './status-badge.tsx';
import { useUser } from './use-edit-user.ts';
import { useUserActs } from './use-user-acts.ts';
import { useUserChoices, useUserRights } from './use-user-choices.ts';
import { useUsersAddress } from './use-user-list.ts';
import { UserForm } from './user-form.tsx';

function Acts({ user }: { user: UserDetail }): ReactNode {
  const { t } = useTranslation('users');
  const { offered, asked, ask, dialog } = useUserActs(user);
  const values = { name: fullName(user), email: user.email };
  return (
    <>
      {offered.map((act) => (
        <Button key={act} variant="default" onClick={() => ask(act)}>
          {t(`acts.${act}.button`)}
        </Button>
      ))}
      <ConfirmDialog
        {...dialog}
        title={t(`acts.${asked}.title`, values)}
        confirmLabel={t(`acts.${asked}.button`)}
        isHarmless={asked !== 'deactivate'}
      >
        {t(`acts.${asked}.text`, values)}
      </ConfirmDialog>
    </>
  );
}

function Facts({ user }: { user: UserDetail }): ReactNode {
  const { t } = useTranslation('users');
  const { timeZone } = useAccount();
  const at = (instant: string): { time: string } => ({ time: dateTimeIn(timeZone, new Date(instant)) });
  const facts = [
    t(`types.${user.type}`),
    user.lastActive && t('lastActiveAt', at(user.lastActive)),
    user.invitationExpiresAt && t('invitationUntil', at(user.invitationExpiresAt)),
  ];
  return (
    <>
      <StatusBadge user={user} />
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

export default function UserScreen(): ReactNode {
  const { t } = useTranslation('users');
  const { personId } = useParams();
  const { mayEdit } = useUserRights();
  const list = useUsersAddress();
  const { data: user, error: userError, refetch } = useUser(personId);
  const { choices, error: choicesError, retry } = useUserChoices();
  const error = userError ?? choicesError;
  return (
    <Page
      title={user ? fullName(user) : t(personId ? 'user' : 'invite')}
      lead={<UpLink href={list}>{t('title')}</UpLink>}
      context={user && <Facts user={user} />}
      actions={user && <Acts user={user} />}
    >
      {mayEdit && user?.mayManage === false && (
        <Alert color="gray" icon={<IconLock size={18} aria-hidden />}>
          {describeFailure({ code: 'UserHoldsMore' })}
        </Alert>
      )}
      {choices && (user || !personId) ? (
        <UserForm key={personId} user={user} choices={choices} />
      ) : error ? (
        <LoadFailed error={error} onRetry={userError ? refetch : retry} />
      ) : (
        <Skeleton height={400} />
      )}
    </Page>
  );
}
