import { Button, Text } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApprovalKind, Form } from '#domain/forms/form.ts';
import { SignDialog } from '../signatures/sign-dialog.tsx';
import { FormStateBadge } from './form-badges.tsx';
import { FormMenu } from './form-menu.tsx';
import { StepDialog } from './step-dialog.tsx';
import { useApproval, useFormSteps } from './use-form-steps.ts';

function ApprovalDialog({ form, kind, onClose }: { form: Form; kind: ApprovalKind; onClose: () => void }): ReactNode {
  const { t } = useTranslation('forms');
  const [flow, { name, formVersion, integrityKey }] = useApproval(form, kind, onClose);
  return (
    <SignDialog flow={flow} title={t(`approve.${kind}`)}>
      <Text>{t('approve.text', { name, version: formVersion })}</Text>
      <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {t('integrityKey', { key: integrityKey })}
      </Text>
    </SignDialog>
  );
}

interface FormActionsProps {
  form: Form;
  /** Unsaved changes are on screen, so nothing is offered that would act on the stored form instead. */
  isEdited: boolean;
}

export function FormActions({ form, isEdited }: FormActionsProps): ReactNode {
  const { t } = useTranslation('forms');
  const steps = useFormSteps(form);
  const [signing, setSigning] = useState<ApprovalKind>();
  const kind = steps.can('approve') ? 'qc' : steps.can('approveMedically') && 'medical';
  return (
    <>
      <Text c="dimmed">{t('versionNumber', { version: form.formVersion })}</Text>
      <FormStateBadge state={form.state} />
      {(['submit', 'sendBack'] as const)
        .filter((act) => !isEdited && steps.can(act))
        .map((act) => (
          <Button key={act} variant="default" onClick={() => steps.ask(act)}>
            {t(`ask.${act}.confirm`)}
          </Button>
        ))}
      {kind && !isEdited && (
        <Button
          variant="outline"
          leftSection={<IconSignature size={16} aria-hidden />}
          onClick={() => setSigning(kind)}
        >
          {t(`approve.${kind}`)}
        </Button>
      )}
      <FormMenu form={form} isClosed={isEdited} isLarge />
      <StepDialog form={form} steps={steps} />
      {signing && <ApprovalDialog form={form} kind={signing} onClose={() => setSigning(undefined)} />}
    </>
  );
}
