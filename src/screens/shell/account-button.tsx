import { Text } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FeedbackKind } from '#domain/organisation/feedback.ts';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { useAccount } from '../session/use-account.ts';
import { lazyOverlay } from './lazy-overlay.ts';
import classes from './shell.module.css';

const POPUP_ID = 'account-popup';

const AccountSettings = lazyOverlay(() => import('./account-settings.tsx'));

const initialsOf = (name: string): string => (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();
const close = (): void => document.getElementById(POPUP_ID)?.hidePopover();

interface AccountButtonProps {
  onNavigate: () => void;
  onFeedback: (kind: FeedbackKind) => void;
}

export function AccountButton(props: AccountButtonProps): ReactNode {
  const { t } = useTranslation('shell');
  const { fullName, roleName: storedName } = useAccount();
  const roleName = useRoleLabel()(storedName);
  const [opened, setOpened] = useState(false);
  return (
    <>
      <button
        className={`${classes.entry} ${classes.account}`}
        aria-label={t('account.open', { fullName, roleName })}
        popoverTarget={POPUP_ID}
      >
        <span className={classes.initials} aria-hidden data-initials={initialsOf(fullName)} />
        <Text span miw={0}>
          <Text span display="block" fw={600} lh={1.3} truncate>
            {fullName}
          </Text>{' '}
          <Text span display="block" fz="xs" opacity={0.8} truncate>
            {roleName}
          </Text>
        </Text>
      </button>
      <dialog
        id={POPUP_ID}
        popover="auto"
        className={classes.popup}
        aria-label={t('account.title')}
        onToggle={({ newState }) => setOpened(newState === 'open')}
      >
        <Suspense>{opened && <AccountSettings onClose={close} {...props} />}</Suspense>
      </dialog>
    </>
  );
}
