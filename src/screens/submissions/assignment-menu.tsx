import { ActionIcon, Menu, Textarea } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_CHANGE_REASON_LENGTH, type Assignment } from '#domain/submissions/submission.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { formTitle } from './labels.tsx';
import { lifecycleAllows, useUnassigning } from './use-assignments.ts';

export function AssignmentMenu({
  assignment,
  onRepeat,
}: {
  assignment: Assignment;
  onRepeat: (formId: string) => void;
}): ReactNode {
  const { t } = useTranslation('submissions');
  const { ask, dialog, reason, setReason } = useUnassigning(assignment);
  const { hasAnswers, formId } = assignment;
  const title = formTitle(assignment);
  const reasonField = hasAnswers && (
    <Textarea
      mt="sm"
      label={t('reason')}
      required
      data-autofocus
      autosize
      minRows={2}
      maxLength={MAX_CHANGE_REASON_LENGTH}
      value={reason}
      onChange={({ target }) => setReason(target.value)}
    />
  );
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={t('actionsFor', { title })}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => onRepeat(formId)}>{t('assign.again')}</Menu.Item>
          <Menu.Item disabled={!lifecycleAllows(assignment, 'unassign')} onClick={ask}>
            {t('unassign.confirm')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmDialog
        {...dialog}
        title={t('unassign.title', { title })}
        confirmLabel={t('unassign.confirm')}
        fields={reasonField}
        mayConfirm={!hasAnswers || reason.trim() !== ''}
      >
        {t(hasAnswers ? 'unassign.answered' : 'unassign.blank')}
      </ConfirmDialog>
    </>
  );
}
