import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isApproved, versionLabel, type Form } from '#domain/forms/form.ts';
import type { FieldFault } from '#domain/platform/faults.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { FormFooter } from '../shared/form-footer.tsx';
import classes from './builder.module.css';
import type { Builder } from './use-builder.ts';

interface BuilderFooterProps {
  builder: Builder;
  form: Form | undefined;
  onSave: (isForReview: boolean) => void;
  onShow: (fault: FieldFault) => void;
}

export function BuilderFooter({ builder, form, onSave, onShow }: BuilderFooterProps): ReactNode {
  const { t } = useTranslation(['builder', 'editing']);
  const { state, faults, isEdited } = builder;
  const { failure, isForReview } = state.context;
  const isBusy = state.hasTag('busy');
  const isIdle = form !== undefined && !isEdited;
  const status =
    form && isApproved(form.state)
      ? t('nextVersion', { version: form.formVersion, next: versionLabel(form.formVersionHistory.length + 1) })
      : (isEdited || form) && t(isEdited ? 'unsaved' : 'allSaved');
  return (
    <FormFooter
      failure={failure && { ...failure, ...failure.errors?.[0] }}
      failureTitle={t(isIdle ? 'notSent' : 'editing:saveFailed')}
    >
      {builder.isTooLargeToKeep && (
        <Alert color="yellow" icon={<IconAlertCircle size={18} />} py="xs">
          {t('tooLargeToKeep')}
        </Alert>
      )}
      {faults.length > 0 && (
        <ul className={classes.faults} aria-label={t('faults')}>
          {faults.map((fault, index) => (
            <li key={index}>
              <IconAlertCircle size={16} aria-hidden />
              <Anchor component="button" type="button" size="sm" c="inherit" ta="left" onClick={() => onShow(fault)}>
                {describeFailure(fault)}
              </Anchor>
            </li>
          ))}
        </ul>
      )}
      <Group justify="flex-end" gap="xs">
        <Text c="dimmed" flex="1 1 240px">
          {status}
        </Text>
        {form && isEdited && (
          <Button variant="subtle" color="gray" disabled={isBusy} onClick={builder.leaving.leave}>
            {t('discard')}
          </Button>
        )}
        {[false, true].map((isSending) => (
          <Button
            key={String(isSending)}
            variant={isSending ? undefined : 'default'}
            loading={isBusy && isForReview === isSending}
            disabled={isIdle || isBusy}
            onClick={() => onSave(isSending)}
          >
            {t(isSending ? 'saveForReview' : 'saveDraft')}
          </Button>
        ))}
      </Group>
    </FormFooter>
  );
}
