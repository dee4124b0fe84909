import { Button } from '@mantine/core';
import { IconCompass, IconLock, IconMapQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useRoleLabel } from '../roles/use-role-label.ts';
import { useAccount } from '../session/use-account.ts';
import { Notice } from './notice.tsx';

function HomeButton(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Button component={Link} href="/">
      {t('goHome')}
    </Button>
  );
}

export function NotFound(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Notice icon={IconMapQuestion} title={t('notFound.title')} text={t('notFound.text')}>
      <HomeButton />
    </Notice>
  );
}

export function NotAuthorised(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Notice icon={IconLock} title={t('notAuthorised.title')} text={t('notAuthorised.text')}>
      <HomeButton />
    </Notice>
  );
}

export function NothingToOpen(): ReactNode {
  const { t } = useTranslation('shell');
  const { fullName, roleName } = useAccount();
  const roleLabel = useRoleLabel();
  return (
    <Notice
      icon={IconCompass}
      title={t('nothingToOpen.title', { fullName })}
      text={t('nothingToOpen.text', { roleName: roleLabel(roleName) })}
    />
  );
}
