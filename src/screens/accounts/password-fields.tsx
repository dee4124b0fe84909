import { List, PasswordInput, VisuallyHidden } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconCheck, IconPoint } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PASSWORD_RULES } from '#domain/users/password.ts';

type Input = ReturnType<UseFormReturnType<object>['getInputProps']>;

const RULES = Object.keys(PASSWORD_RULES) as (keyof typeof PASSWORD_RULES)[];

export function PasswordField({
  name,
  ...input
}: Input & { name: 'currentPassword' | 'newPassword' | 'confirmation' }): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <PasswordInput
      label={t(`fields.${name}`)}
      autoComplete={name === 'currentPassword' ? 'current-password' : 'new-password'}
      aria-invalid={Boolean(input.error)}
      visibilityToggleButtonProps={{ 'aria-label': t('show') }}
      {...input}
    />
  );
}

export function NewPasswordFields({
  inputOf,
}: {
  inputOf: (field: 'newPassword' | 'confirmation') => Input;
}): ReactNode {
  const { t } = useTranslation('accounts');
  const input = inputOf('newPassword');
  return (
    <>
      <div>
        <PasswordField name="newPassword" {...input} />
        <List size="xs" mt="xs" spacing={2} p={0} center aria-label={t('rulesTitle')}>
          {RULES.map((rule) => {
            const isMet = PASSWORD_RULES[rule].test(String(input.value));
            const Mark = isMet ? IconCheck : IconPoint;
            return (
              <List.Item
                key={rule}
                c={isMet ? undefined : 'dimmed'}
                icon={
                  <Mark
                    size={14}
                    display="block"
                    color={isMet ? 'var(--mantine-color-teal-7)' : undefined}
                    aria-hidden
                  />
                }
              >
                {t(`rules.${rule}`)}
                {isMet && <VisuallyHidden> {t('met')}</VisuallyHidden>}
              </List.Item>
            );
          })}
        </List>
      </div>
      <PasswordField name="confirmation" {...inputOf('confirmation')} />
    </>
  );
}
