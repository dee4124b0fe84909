import { NativeSelect, SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Founding } from '#domain/users/founding.ts';
import { NewPasswordFields } from './password-fields.tsx';
import { SetupPage } from './setup-page.tsx';
import { useFirstRun } from './use-account-pages.ts';
import { useLinkToken } from './use-link-token.ts';

function FirstRun({ token }: { token: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const setup = useFirstRun(token);
  const { form, found } = setup;
  const input = (field: keyof Founding): object => ({ label: t(`fields.${field}`), ...form.getInputProps(field) });
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), form.values.timeZone])].sort();
  return (
    <SetupPage
      setup={setup}
      title={t('firstRun.title')}
      submitLabel={t('firstRun.submit')}
      failureTitle={t('createFailed')}
    >
      <Text>{t('firstRun.text')}</Text>
      <TextInput autoComplete="organization" {...input('organisationName')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput autoComplete="off" {...input('siteName')} />
        <NativeSelect
          data={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
          {...input('timeZone')}
        />
      </SimpleGrid>
      <Title order={2} size="md" mt="xs">
        {t('firstRun.administrator')}
      </Title>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput autoComplete="given-name" {...input('firstName')} />
        <TextInput autoComplete="family-name" {...input('lastName')} />
      </SimpleGrid>
      <TextInput type="email" autoComplete="username" {...input('email')} />
      {!found?.isFederated && <NewPasswordFields inputOf={form.getInputProps} />}
    </SetupPage>
  );
}

export default function FirstRunScreen(): ReactNode {
  const token = useLinkToken();
  return <FirstRun key={token} token={token} />;
}
