import { Popover, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../session/use-account.ts';
import classes from './shell.module.css';

const AccountSettings = lazy(() => import('./account-settings.tsx'));

const initialsOf = (name: string): string => (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

export function AccountButton({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const { fullName, roleName } = useAccount();
  const [opened, { toggle, close }] = useDisclosure();
  const leave = (): void => {
    close();
    onNavigate();
  };
  return (
    <Popover opened={opened} onDismiss={close} position="top-start" width={300} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <button
          className={`${classes.entry} ${classes.account}`}
          aria-label={t('account.open', { fullName, roleName })}
          onClick={toggle}
        >
          <span className={classes.initials} aria-hidden data-initials={initialsOf(fullName)} />
          <Text span miw={0}>
            <Text span display="block" fw={600} lh={1.3} truncate>
              {fullName}
            </Text>{' '}
            <Text span display="block" size="xs" opacity={0.8} truncate>
              {roleName}
            </Text>
          </Text>
        </button>
      </Popover.Target>
      <Suspense>{opened && <AccountSettings onNavigate={leave} />}</Suspense>
    </Popover>
  );
}
