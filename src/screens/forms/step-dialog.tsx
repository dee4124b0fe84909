import { NativeSelect, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormSummary } from '#domain/forms/form.ts';
import { MAX_REVIEW_NOTE_LENGTH } from '#domain/forms/limits.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { useCopyTargets, type FormSteps } from './use-form-steps.ts';

function CopyTarget({ steps: { given, give } }: { steps: FormSteps }): ReactNode {
  const { t } = useTranslation('forms');
  const targets = [{ value: '', label: t('library') }, ...useCopyTargets()];
  return (
    <NativeSelect
      mt="sm"
      label={t('copyInto')}
      data={targets}
      value={given}
      onChange={({ target }) => give(target.value)}
    />
  );
}

export function StepDialog({ form, steps }: { form: FormSummary; steps: FormSteps }): ReactNode {
  const { t } = useTranslation('forms');
  const { asked, dialog, given, give } = steps;
  if (!asked) return null;
  const note = asked === 'sendBack' && (
    <Textarea
      mt="sm"
      label={t('note')}
      required
      autosize
      minRows={3}
      maxLength={MAX_REVIEW_NOTE_LENGTH}
      value={given}
      onChange={({ target }) => give(target.value)}
    />
  );
  return (
    <ConfirmDialog
      {...dialog}
      title={t(`ask.${asked}.title`, { name: form.name })}
      confirmLabel={t(`ask.${asked}.confirm`)}
      isHarmless={asked !== 'deactivate'}
      fields={asked === 'copy' ? <CopyTarget steps={steps} /> : note}
      mayConfirm={asked !== 'sendBack' || given.trim() !== ''}
    >
      {t(`ask.${asked}.text`, { version: asked === 'copy' ? form.approvedVersion : form.formVersion })}
    </ConfirmDialog>
  );
}
