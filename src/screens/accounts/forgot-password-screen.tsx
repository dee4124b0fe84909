import { Anchor, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { SetupPage } from './setup-page.tsx';
import { useForgotPassword } from './use-account-pages.ts';

export default function ForgotPasswordScreen(): ReactNode {
  const { t } = useTranslation('accounts');
  const setup = useForgotPassword();
  return (
    <SetupPage
      setup={setup}
      title={t('forgot.title')}
      submitLabel={t('forgot.submit')}
      failureTitle={t('forgot.failed')}
      otherWay={
        <Anchor href={BASE_PATH} size="sm">
          {t('backToSignIn')}
        </Anchor>
      }
    >
      <Text>{t('forgot.text')}</Text>
      <TextInput
        type="email"
        label={t('fields.email')}
        autoComplete="username"
        {...setup.form.getInputProps('email')}
      />
    </SetupPage>
  );
}
