import { Anchor, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { NewPasswordFields, PasswordField } from './password-fields.tsx';
import { SetupPage } from './setup-page.tsx';
import { useChangePassword } from './use-account-pages.ts';

export default function ChangePasswordScreen(): ReactNode {
  const { t } = useTranslation(['accounts', 'common']);
  const setup = useChangePassword();
  const { form } = setup;
  return (
    <SetupPage
      setup={setup}
      title={t('change.title')}
      submitLabel={t('change.title')}
      failureTitle={t('changeFailed')}
      otherWay={
        <Anchor href={BASE_PATH} size="sm">
          {t('common:cancel')}
        </Anchor>
      }
    >
      <Text>{t('change.text')}</Text>
      <TextInput type="email" label={t('fields.email')} autoComplete="username" {...form.getInputProps('email')} />
      <PasswordField name="currentPassword" {...form.getInputProps('currentPassword')} />
      <NewPasswordFields inputOf={form.getInputProps} />
    </SetupPage>
  );
}
