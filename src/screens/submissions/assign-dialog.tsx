import { NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { ConfirmDialog } from '#ui/confirm-dialog.tsx';
import { DateField } from '#ui/date-field.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { useFocusReturn } from '../shared/use-focus-return.ts';
import { useAssignableForms, type Assigning } from './use-assignments.ts';

/** Mount it while it is open. */
export function AssignDialog({
  studyId,
  assigning: { dialog, choice, choose },
}: {
  studyId: string;
  assigning: Assigning;
}): ReactNode {
  const { t } = useTranslation('submissions');
  useFocusReturn();
  const { data: forms, error, refetch } = useAssignableForms(studyId);
  const isDateWrong = choice.dueOn !== '' && !isCalendarDate(choice.dueOn);
  const fields = (
    <Stack gap="sm" mt="sm">
      {error && <LoadFailed error={error} onRetry={refetch} />}
      {forms?.length === 0 && <Text c="dimmed">{t('assign.none')}</Text>}
      <NativeSelect
        label={t('form')}
        required
        data-autofocus
        data={[{ value: '', label: '' }, ...(forms ?? []).map(({ formId, name }) => ({ value: formId, label: name }))]}
        value={choice.formId}
        onChange={({ target }) => choose({ formId: target.value })}
      />
      <DateField
        label={t('assign.dueOn')}
        value={choice.dueOn}
        onChange={(dueOn) => choose({ dueOn })}
        error={isDateWrong && choice.dueOn.length >= 10 && describeFailure({ code: 'AnswerNotDate' })}
      />
    </Stack>
  );
  return (
    <ConfirmDialog
      {...dialog}
      isHarmless
      title={t('assign.action')}
      confirmLabel={t('assign.confirm')}
      fields={fields}
      mayConfirm={choice.formId !== '' && !isDateWrong}
    >
      {t('assign.text')}
    </ConfirmDialog>
  );
}
