import { Alert, Button, Checkbox, NativeSelect, Paper, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { focusIfLost } from '../shared/use-focus-return.ts';
import type { SignUpFlow } from './use-sign-up.ts';

function Details({ flow: { form, sites, siteId } }: { flow: SignUpFlow }): ReactNode {
  const { t } = useTranslation('sign-up');
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput
          size="md"
          label={t('firstName')}
          required
          autoComplete="given-name"
          {...form.getInputProps('person.firstName')}
        />
        <TextInput
          size="md"
          label={t('lastName')}
          required
          autoComplete="family-name"
          {...form.getInputProps('person.lastName')}
        />
        <TextInput
          size="md"
          label={t('email')}
          type="email"
          autoComplete="email"
          {...form.getInputProps('person.email')}
        />
        <TextInput
          size="md"
          label={t('phone')}
          type="tel"
          autoComplete="tel"
          {...form.getInputProps('person.primaryMobile')}
        />
        <DateField
          size="md"
          label={t('dob')}
          value={form.values.person.dob}
          error={form.errors['person.dob']}
          onChange={(date) => form.setFieldValue('person.dob', date)}
        />
        <TextInput
          size="md"
          label={t('postalCode')}
          autoComplete="postal-code"
          {...form.getInputProps('person.postalCode')}
        />
      </SimpleGrid>
      <NativeSelect
        size="md"
        label={t('site')}
        required
        data={[...(sites.length > 1 ? [''] : []), ...sites.map((site) => ({ value: site.siteId, label: site.name }))]}
        {...form.getInputProps('siteId')}
        value={siteId}
      />
    </>
  );
}

export function SignUpForm({ flow, goal }: { flow: SignUpFlow; goal: 'agreement' | 'volunteer' }): ReactNode {
  const { t } = useTranslation('sign-up');
  const { form, state, statement } = flow;
  const { failure } = state.context;
  const consent = statement && (
    <>
      {goal === 'volunteer' && (
        <Text size="md" fw={600} mt="xs">
          {t('volunteer.otherStudies')}
        </Text>
      )}
      <Paper withBorder p="md">
        <Text
          size="md"
          lang={statement.language.replace('_', '-')}
          style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
        >
          {statement.text}
        </Text>
        <Text size="xs" c="dimmed" mt="xs">
          {t('version', { version: statement.statementVersion })}
        </Text>
      </Paper>
      <Checkbox
        size="md"
        label={t('agree')}
        checked={form.values.agreedTo === statement.id}
        error={form.errors.agreedTo}
        onChange={({ target }) => form.setFieldValue('agreedTo', target.checked ? statement.id : '')}
      />
    </>
  );
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        flow.submit();
      }}
    >
      <Stack>
        {flow.asksDetails && <Details flow={flow} />}
        {consent}
        {failure && !failure.errors && <Alert color="red">{describeFailure(failure)}</Alert>}
        <Button type="submit" size="md" loading={state.hasTag('busy')}>
          {t(`${goal}.submit`)}
        </Button>
      </Stack>
    </form>
  );
}

export function Thanks({ children }: { children: string }): ReactNode {
  const { t } = useTranslation('sign-up');
  return (
    <Alert
      color="teal"

      tabIndex={-1}
      ref={focusIfLost}
      icon={<IconCircleCheck size={20} />}
      title={t('thanks')}
    >
      <Text size="md">{children}</Text>
    </Alert>
  );
}
