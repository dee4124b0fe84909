import { Alert, NativeSelect, NumberInput, Skeleton, Stack, Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredReminders } from '#contract/messages.ts';
import { SENDING_TIMES } from '#domain/messages/reminders.ts';
import { LoadFailed } from '#ui/load-failed.tsx';
import type { SectionProps } from '../digital/sections.ts';
import { EditForm } from '../shared/edit-form.tsx';
import { useReminders, useRemindersEdit } from './use-reminders.ts';

const SWITCHES = ['remindsOfDiaries', 'remindsOfForms', 'remindsOfVisits'] as const;
const NARROW = { wrapper: { maxWidth: 120 } };

function RemindersForm({ study, readOnly, stored }: SectionProps & { stored: StoredReminders }): ReactNode {
  const { t } = useTranslation('messages');
  const edit = useRemindersEdit(study.studyId, stored);
  return (
    <EditForm edit={edit} readOnly={readOnly} labelOf={(field) => t(`settings.${field}`)}>
      <Stack gap="md">
        <NativeSelect
          label={t('settings.sendAt')}
          description={t('settings.sendAtHint')}
          data={SENDING_TIMES}
          styles={NARROW}
          {...edit.form.getInputProps('sendAt')}
        />
        {SWITCHES.map((field) => (
          <Switch
            key={field}
            label={t(`settings.${field}`)}
            description={t(`settings.${field}Hint`)}
            {...edit.form.getInputProps(field, { type: 'checkbox' })}
          />
        ))}
        <NumberInput
          label={t('settings.daysBeforeVisit')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          styles={NARROW}
          {...edit.form.getInputProps('daysBeforeVisit')}
        />
      </Stack>
    </EditForm>
  );
}

export default function RemindersPanel(props: SectionProps): ReactNode {
  const { t } = useTranslation('messages');
  const { data, error, refetch } = useReminders(props.study.studyId);
  if (!data) return error ? <LoadFailed error={error} onRetry={refetch} /> : <Skeleton h={280} />;
  return (
    <Stack gap="md">
      <Text c="dimmed" size="sm">
        {t('settings.hint')}
      </Text>
      {!(data.canSendEmail && data.canSendSms) && (
        <Alert color="yellow" role="note" py="xs">
          {!data.canSendEmail && t('settings.notConfigured.EMAIL')}{' '}
          {!data.canSendSms && t('settings.notConfigured.SMS')}
        </Alert>
      )}
      <RemindersForm {...props} stored={data} />
    </Stack>
  );
}
