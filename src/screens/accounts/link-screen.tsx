import { Anchor, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BASE_PATH } from '#domain/session/own-page.ts';
import { NewPasswordFields, PasswordField } from './password-fields.tsx';
import { SetupPage } from './setup-page.tsx';
import { useLinkPage } from './use-account-pages.ts';
import { useLinkToken } from './use-link-token.ts';

function LinkPage({ token }: { token: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const setup = useLinkPage(token);
  const { found: link, form } = setup;
  const asked = link?.isBackFromProvider ? 'backFromProvider' : (link?.asksFor ?? 'newPassword');
  const isReset = link?.purpose === 'signIn' && asked === 'newPassword';
  const step = isReset ? 'reset' : asked;
  return (
    <SetupPage
      setup={setup}
      title={
        link?.purpose === 'invitation'
          ? t('link.join', { name: link.organisationName })
          : t(isReset ? 'link.resetTitle' : 'link.title')
      }
      submitLabel={t(`link.${step}.submit`)}
      failureTitle={t(isReset ? 'changeFailed' : 'createFailed')}
      otherWay={
        asked === 'currentPassword' && (
          <Anchor href={`${BASE_PATH}/forgot-password`} size="sm">
            {t('forgot.title')}
          </Anchor>
        )
      }
    >
      <Text>{t(`link.${step}.text`)}</Text>
      <TextInput label={t('fields.email')} autoComplete="username" variant="filled" readOnly value={link?.email} />
      {asked === 'newPassword' && <NewPasswordFields inputOf={form.getInputProps} />}
      {asked === 'currentPassword' && <PasswordField name={asked} {...form.getInputProps(asked)} />}
    </SetupPage>
  );
}

export default function LinkScreen(): ReactNode {
  const token = useLinkToken();
  return <LinkPage key={token} token={token} />;
}
