import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { PublicPage } from '#ui/public-page.tsx';
import type { Success } from './use-account-pages.ts';

export default function SuccessScreen(): ReactNode {
  const { t } = useTranslation('accounts');
  const [isPasswordChange] = useRoute('/change-password-success');
  const { outcome = 'ready', orgId } = useHistoryState<Partial<Success> | null>() ?? {};
  const shown = isPasswordChange ? 'passwordChanged' : outcome;
  return (
    <PublicPage title={t(`success.${shown}.title`)}>
      <Text component="output">{t(`success.${shown}.text`)}</Text>
      <Group>
        <Button component="a" href={orgId ? `${BASE_PATH}/?orgId=${orgId}` : BASE_PATH}>
          {t('signIn')}
        </Button>
      </Group>
    </PublicPage>
  );
}
