import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { FormSummary } from '#domain/forms/form.ts';
import { StepDialog } from './step-dialog.tsx';
import { useFormSteps } from './use-form-steps.ts';

const ACTS = ['copy', 'makeDefault', 'stopDefault', 'reactivate', 'deactivate'] as const;

interface FormMenuProps {
  form: FormSummary;
  /** Nothing that would change the form is offered. */
  isClosed: boolean;
  isLarge?: boolean;
}

export function FormMenu({ form, isClosed, isLarge = false }: FormMenuProps): ReactNode {
  const { t } = useTranslation('forms');
  const steps = useFormSteps(form);
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant={isLarge ? 'default' : 'subtle'}
            color="gray"
            size={isLarge ? 36 : 'md'}
            aria-label={t('actionsFor', { name: form.name })}
          >
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} href={`/form/preview?formId=${form.formId}`}>
            {t('preview')}
          </Menu.Item>
          {ACTS.filter((act) => steps.can(act) && (!isClosed || act === 'copy')).map((act) => (
            <Menu.Item key={act} color={act === 'deactivate' ? 'red' : undefined} onClick={() => steps.ask(act)}>
              {t(`ask.${act}.confirm`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <StepDialog form={form} steps={steps} />
    </>
  );
}
